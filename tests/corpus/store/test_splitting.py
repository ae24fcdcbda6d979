from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.store.splitting import passages_of, size, text_blocks

FILLER = "This sentence only takes up room. " * 12


def split(text):
    return passages_of(text_blocks(text), "title")


def test_a_list_item_keeps_its_sub_items_and_names_its_parent():
    item = "  • For model B: run `probe -t board`. Note:\n    • id is the device."
    text = (
        f"• --chip: the processor.\n  • For model A: {FILLER * 2}\n{item}\n  • For C: {FILLER * 2}"
    )
    passage = next(passage for passage in split(text) if "model B" in passage.text)
    assert passage.text == "• For model B: run `probe -t board`. Note:\n  • id is the device."
    assert passage.heading == "--chip: the processor."


def test_commands_stay_whole():
    continued = "convert \\\n" + "".join(f"  --flag{n}=value \\\n" for n in range(70)) + "  --last"
    fenced = "```\n" + "step one\n\n" * 150 + "```"
    for command in (continued, fenced):
        assert any(command in passage.text for passage in split(f"{FILLER}\n\n{command}\n\nEnd."))


def test_a_long_list_of_options_is_cut_between_its_entries():
    entries = [f"--option{n} VALUE\n" + "  What it does.\n" * 20 + "  End." for n in range(16)]
    passages = split("```\n" + "\n\n".join(entries) + "\n```")
    assert all(any(entry in passage.text for passage in passages) for entry in entries)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["\n", "\n\n", "  ", "- ", "```", "。", ". ", "\\", "词" * 900])))
def test_no_word_is_lost_and_no_passage_is_huge(parts):
    passages = split("".join(f"{part}w{n}w" for n, part in enumerate(parts)))
    whole = "".join(passage.text for passage in passages).replace("\n", "")
    assert all(f"w{n}w" in whole for n in range(len(parts)))
    assert all(size(passage.text) <= 4100 for passage in passages)

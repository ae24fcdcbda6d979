import json

import pytest

from ingest.files import PIECE, File, read_file
from ingest.source import UnreadableError
from tests.ingest.pdf_writer import SCAN, cell, pdf, text


def read(name, content, warnings=None):
    data = content.encode() if isinstance(content, str) else content
    return list(read_file(File(name, name, None, data, [] if warnings is None else warnings)))


def passages(name, content):
    return [(passage.heading, passage.text) for passage in read(name, content)[0].passages]


def test_markdown_splits_at_headings_but_not_inside_code():
    guide = (
        "---\ntitle: Guide\n---\n# 安装\n## Linux\nRun:\n```sh\n# as root\nmake\n```\n## Mac\nNo."
    )
    expected = [("安装 > Linux", "Run:\n```sh\n# as root\nmake\n```"), ("安装 > Mac", "No.")]
    for encoding in ("utf-8-sig", "utf-16", "gbk"):
        assert passages("a.md", guide.replace("\n", "\r\n").encode(encoding)) == expected
    assert read("a.md", guide)[0].title == "Guide"
    assert read("a.md", guide.replace("\n", "  \n"))[0].title == "Guide"


def test_every_table_row_is_under_its_header():
    rows = "".join(f"| Operator{n}    | FP16 only |\n" for n in range(100))
    pieces = [piece for _, piece in passages("a.md", f"| Name | Limit |\n|--|--|\n{rows}")]
    assert len(pieces) > 1 and all(piece.startswith("| Name | Limit |\n") for piece in pieces)
    assert sum(piece.count("FP16 only") for piece in pieces) == 100


def test_html_loses_its_chrome_and_keeps_its_structure():
    page = """<!DOCTYPE html><title>Site</title><header>Log in</header><nav>Home</nav>
        <script>track()</script><section id="use"><h2>Use<a class="headerlink">¶</a></h2>
        <pre>atc --model=a_b.onnx \\\n  --framework=5</pre>
        <table><tr><td>Op</td><td>Limit</td></tr><tr><td>Pad</td><td>4-D</td></tr></table>
        </section><footer>Copyright</footer>"""
    assert passages("saved", page) == [
        ("Use", "```\natc --model=a_b.onnx \\\n  --framework=5\n```"),
        ("Use", "| Op | Limit |\n| --- | --- |\n| Pad | 4-D |"),
    ]
    assert read("saved", page)[0].passages[0].anchor == "use"


def test_a_pdf_keeps_pages_headings_and_tables_without_its_running_lines():
    def page(number, *parts):
        return [text(60, 810, "Example Corp manual"), *parts, text(290, 30, number)]

    table = [cell(60, 700, "Op"), cell(180, 700, "Limit"), cell(60, 680, "Pad", rows=2)]
    table += [cell(180, 680, "batch is 1"), cell(180, 660, "width below 8176")]
    continued = [
        cell(x, y, words)
        for x, y, words in [
            (60, 740, "Resize"),
            (180, 740, "nearest"),
            (60, 720, "Tile"),
            (180, 720, "any"),
        ]
    ]
    manual = pdf(
        page(
            1,
            text(60, 740, "1 Set-up", 16),
            text(60, 700, "Install all of the"),
            text(60, 688, "wheel."),
        ),
        page(2, text(60, 740, "2 Limits", 16), *table),
        page(3, *continued),
    )
    header = "| Op | Limit |\n| --- | --- |\n"
    assert [(p.page, p.heading, p.text) for p in read("a.pdf", manual)[0].passages] == [
        (1, "1 Set-up", "Install all of the wheel."),
        (2, "2 Limits > Pad", header + "| Pad | batch is 1 |\n| ↑ | width below 8176 |"),
        (3, "2 Limits", header + "| Resize | nearest |\n| Tile | any |"),
    ]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (pdf([SCAN], [SCAN, text(290, 30, "Scanned by an app")]), "scanned PDF"),
        (pdf([text(60, 700, "Secret")], password=True), "encrypted PDF"),
        (pdf([text(60, 700, "Cut")])[:60], "damaged"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00", "Git LFS pointer"),
        (bytes(range(256)), "binary file"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_named(content, named):
    with pytest.raises(UnreadableError, match=named):
        read("a.pdf", content)


def test_the_error_catalogue_gives_a_passage_for_each_code():
    entries = [
        {
            "ErrCode": "E1",
            "ErrMessage": "Op [%s] has rank %d.",
            "Arglist": "op, rank",
            "errTitle": "Rank",
            "suggestion": {"Possible Cause": "N/A", "Solution": "Reshape it."},
        },
        {"ErrCode": "E2", "ErrMessage": "Bad %s.", "Arglist": ""},
    ]
    assert passages("any.json", json.dumps({"error_info_list": entries})) == [
        ("E1 Rank", "E1: Op [<op>] has rank <rank>.\nSolution: Reshape it."),
        ("E2", "E2: Bad <value>."),
    ]


def test_json_lines_hold_threads_and_documents_and_name_their_bad_lines():
    replies = ["Which version?", {"text": "Use opset 12.", "author": "helper", "accepted": True}]
    lines = [
        json.dumps({"id": 1, "question": "Why?", "replies": replies, "toolchain": "tvm"}),
        "{broken",
        json.dumps({"id": 1, "title": "Note", "text": "A manual."}),
    ]
    warnings = []
    thread, note = read("a.jsonl", "\n".join(lines), warnings)
    assert (thread.toolchain, thread.thread.solution.author) == ("tvm", "helper")
    assert (note.kind, note.title) == ("doc", "Note") and "line 2." in warnings[0]


def test_a_copied_thread_is_an_unsolved_thread_and_not_a_manual():
    copied = "转换失败\n发表于 2020-1-2 10:00:00\nE build: quux\n"
    copied += "只看该作者 · 发表于 2020-1-3 10:00\n试试重装"
    (document,) = read("a.txt", copied)
    assert (document.title, document.thread.question.date) == ("转换失败", "2020-01-02")
    assert document.thread.errors == ("E build: quux",) and not document.thread.solved
    assert read("a.txt", "Hi,\nmy model is empty.")[0].kind == "thread"
    assert read("a.txt", "Errors\n\nE build: quux means a full table.")[0].kind == "doc"


def test_a_long_manual_that_greets_its_reader_is_kept_whole():
    steps = "".join(f"Step {n} takes the board through one more check.\n\n" for n in range(2000))
    (document,) = read("a.txt", f"Hello, and welcome.\n\n{steps}")
    assert document.kind == "doc" and "Step 1999" in document.passages[-1].text


@pytest.mark.parametrize(("name", "joint"), [("a.txt", "\n"), ("a.txt", " "), ("a.md", "\n\n## ")])
def test_a_large_file_comes_in_pieces_that_lose_no_word(name, joint):
    words = [f"w{n}".ljust(250, "x") for n in range(PIECE // 200)]
    lines = (" ".join(words[at : at + 2]) for at in range(0, len(words), 2))
    documents = read(name, joint.join(f"T\n{line}" if "#" in joint else line for line in lines))
    assert [document.key for document in documents] == [name, f"{name}#1"]
    assert [w for d in documents for p in d.passages for w in p.text.split() if w != "T"] == words


def test_a_spreadsheets_words_for_a_toolchain_and_for_false_are_understood():
    replies = [{"text": "No idea.", "accepted": "FALSE"}, {"text": "Pad it.", "accepted": "TRUE"}]
    record = {"question": "Why?", "toolchain": "SNPE", "replies": replies}
    (document,) = read("a.jsonl", json.dumps(record))
    assert (document.toolchain, document.thread.solution.text) == ("qualcomm", "Pad it.")

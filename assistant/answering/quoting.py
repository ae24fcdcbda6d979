"""Other people's words, quoted and credited, never given as our own advice."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.answering.advice import Draft
from assistant.answering.ledger import Ledger
from corpus.language import Language, Phrase
from corpus.store import Hit
from corpus.store.excerpting import beyond

_LONGEST_QUOTE, _LEAST_THAT_IS_NEW = 1400, 40
_NEARLY_AS_WELL = 0.55
_LINK = re.compile(r"(?:https?|ftp)://[^\s<>\"'`)）]+|\b(?:www\.|pan\.baidu\.com/)\S+|magnet:\S+")
_FIX = re.compile(r"https://github\.com/[\w.-]+/[\w.-]+/(?:pull|issues)/\d+[.,]?")
_NO_LINK = Phrase("[link left out: see the source]", "[链接已略去，请见原文]")
_SOLVED = Phrase(
    "In the solved thread “{title}”, {author} wrote: “{quote}”",
    "已解决的帖子《{title}》中，{author} 的回复：“{quote}”",
)
_MANUAL = Phrase("From “{title}”: “{quote}”", "《{title}》中写道：“{quote}”")
_SOMEONE = Phrase("a reply", "回帖人")
_UNSOLVED = Phrase("{title} (unsolved)", "{title}（未解决）")
_PAGE = Phrase("{title}, page {page}", "{title}，第 {page} 页")


def quoted(hit: Hit, ledger: Ledger, language: Language) -> Draft | None:
    """None for an unsolved thread, which has nothing to pass on."""
    cite = partial(cite_passage, hit, ledger, language)
    if hit.thread is None:
        wording = _MANUAL.format(title=hit.title, quote=hit.excerpt or _shortened(hit.text))
        return Draft(wording[language], cite, rests_on="sourced")
    if solution := hit.thread.solution:
        quote = _shortened(_without_links(solution.text, language))
        wording = _SOLVED.format(title=hit.title, author=solution.author or _SOMEONE, quote=quote)
        return Draft(wording[language], cite, rests_on="sourced")
    return None


def best_quotes(
    hits: Sequence[Hit], ledger: Ledger, language: Language, most: int
) -> list[tuple[Hit, Draft]]:
    """A further passage is worth the reader's time only if it is new and fits nearly as well."""
    chosen: list[tuple[Hit, Draft]] = []
    for hit in hits:
        if len(chosen) == most or (chosen and hit.score < _NEARLY_AS_WELL * chosen[0][0].score):
            break
        if chosen and hit.excerpt:
            new = beyond(hit.excerpt, "\n".join(earlier.excerpt for earlier, _ in chosen))
            if len(new) < min(len(hit.excerpt), _LEAST_THAT_IS_NEW):
                continue
            hit = replace(hit, excerpt=new)
        if quote := quoted(hit, ledger, language):
            chosen.append((hit, quote))
    return chosen


def cite_passage(hit: Hit, ledger: Ledger, language: Language) -> str:
    title, text, url, licence = hit.title, hit.text, hit.url, hit.licence
    # An excerpt may reach into the rest of the section, and the evidence has to bear it out.
    text = text if hit.excerpt in text else hit.excerpt
    if hit.page:
        title = _PAGE.format(title=title, page=hit.page)[language]
    if hit.thread and (solution := hit.thread.solution):
        url, licence = solution.url or url, solution.licence or licence
        text = _without_links(solution.text, language)
        title = ", ".join(filter(None, (title, solution.author, (solution.date or "")[:10])))
    elif hit.thread:
        title = _UNSOLVED.format(title=title)[language]
    return ledger.cite("passage", text, url, f"{title} ({licence})" if licence else title)


def _without_links(text: str, language: Language) -> str:
    """A stranger's download link is never passed on. A link to a fix under review is."""
    return _LINK.sub(lambda link: link[0] if _FIX.fullmatch(link[0]) else _NO_LINK[language], text)


def _shortened(text: str) -> str:
    """Cut between lines, so that no command is left half."""
    text = re.sub(r"\n\s*\n", "\n", text.strip())
    if len(text) <= _LONGEST_QUOTE:
        return text
    return text[:_LONGEST_QUOTE].rsplit("\n", 1)[0] + " …"

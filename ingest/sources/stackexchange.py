"""The questions under a Stack Exchange tag, credited as its licence requires."""

from __future__ import annotations

import html
import itertools
import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import cache, cached_property, partial
from typing import Any
from urllib.parse import unquote, urlencode

from corpus.store.records import Document, Post
from corpus.store.serialising import digest
from corpus.store.threads import thread_document
from ingest.html import fragment_markdown
from ingest.http import UNTOLD_WAIT, Reply, Site, token_for, token_variable, told_to_wait
from ingest.source import Item, Source, SourceError

Json = dict[str, Any]
API = "https://api.stackexchange.com/2.3"
_ADDRESS = re.compile(
    r"https?://(?:www\.)?(?P<site>(?:[\w.]+\.)?(?:stackoverflow|stackexchange|superuser|serverfault"
    r"|askubuntu)\.com)/questions/(?:tagged/(?P<tags>[^/?#]+)|(?P<number>\d+))(?:[/?#].*)?"
)
_LICENCES = (("2018-05-02", "CC BY-SA 4.0"), ("2011-04-08", "CC BY-SA 3.0"), ("", "CC BY-SA 2.5"))
_LAST_PAGE_WITHOUT_KEY = 25


def _parts(location: str) -> re.Match[str]:
    if parts := _ADDRESS.fullmatch(location):
        return parts
    raise ValueError("write https://stackoverflow.com/questions/tagged/TAG")


def _throttle(reply: Reply) -> float | None:
    if reply.status >= 400 and "throttle_violation" in reply.text:
        told = re.search(r"available in (\d+) seconds", reply.text)
        return float(told[1]) if told else UNTOLD_WAIT
    return told_to_wait(reply)


class StackExchange(Source):
    order = 20

    @staticmethod
    def claims(location: str) -> bool:
        return bool(_ADDRESS.fullmatch(location))

    @staticmethod
    def canonical(location: str) -> str:
        parts = _parts(location)
        return f"https://{parts['site']}/questions/{parts['number'] or 'tagged/' + parts['tags']}"

    @cached_property
    def _site(self) -> Site:
        return Site(API, self.progress, throttle=_throttle)

    def items(self, bookmark: str | None) -> Iterator[Item]:
        parts = _parts(self.location)
        method = f"questions/{parts['number']}" if parts["number"] else "questions"
        tags = {"tagged": re.sub(r"[+ ]", ";", parts["tags"])} if parts["tags"] else {}
        query = {name: unquote(value) for name, value in tags.items()}
        for page, questions in self._pages(method, query, int(bookmark or 1)):
            marks = {str(question["question_id"]): _mark(question) for question in questions}
            changed = [key for key, mark in marks.items() if self.marks.get(key) != mark]
            # One request brings the answers to a whole page of questions, and spares the quota.
            answers = cache(partial(self._answers, changed))
            for question, (key, mark) in zip(questions, marks.items(), strict=True):
                yield Item(key, mark, partial(self._thread, question, answers), str(page))

    def _pages(self, method: str, query: Json, first: int = 1) -> Iterator[tuple[int, list[Json]]]:
        key = token_for(API)
        query = {"site": _parts(self.location)["site"], "sort": "creation", **query}
        query |= {"filter": "withbody", "pagesize": 100} | ({"key": key} if key else {})
        for page in itertools.count(first):
            if page > _LAST_PAGE_WITHOUT_KEY and not key:
                variable = token_variable(API)
                raise SourceError(f"Pages past the 25th need an API key. Put one in {variable}.")
            found = self._site.get(f"{API}/{method}?{urlencode(query)}&page={page}").json()
            self._site.hold_off(found.get("backoff", 0))
            yield page, found["items"]
            if not found.get("has_more"):
                return

    def _answers(self, questions: list[str]) -> list[Json]:
        pages = self._pages(f"questions/{';'.join(questions)}/answers", {"order": "asc"})
        return [answer for _, answers in pages for answer in answers]

    def _thread(self, question: Json, answers: Callable[[], list[Json]]) -> list[Document]:
        number, site = question["question_id"], _parts(self.location)["site"]
        own = (
            [a for a in answers() if a["question_id"] == number] if question["answer_count"] else []
        )
        posts = [_post(answer, f"https://{site}/a/{answer['answer_id']}", site) for answer in own]
        accepted = next((p for p, a in zip(posts, own, strict=True) if a["is_accepted"]), None)
        posts.insert(0, _post(question, question["link"], site))
        return [thread_document(str(number), html.unescape(question["title"]), posts, accepted)]


def _mark(question: Json) -> str:
    facts = ("last_activity_date", "answer_count", "accepted_answer_id")
    return digest([question.get(name) for name in facts])


def _post(row: Json, url: str, site: str) -> Post:
    owner = row.get("owner") or {}
    date = datetime.fromtimestamp(row["creation_date"], UTC).date().isoformat()
    licence = row.get("content_license") or next(name for since, name in _LICENCES if date >= since)
    author = html.unescape(owner.get("display_name", "")) or None
    text = fragment_markdown(row["body"])
    return Post(text, author, date, url, owner.get("link"), f"{licence}, {site}")


SOURCE = StackExchange

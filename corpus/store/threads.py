"""Turn a question and its replies into a document that keeps who solved it, and how."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from corpus.printable import without_colour
from corpus.store.links import without_links
from corpus.store.records import Document, Passage, Post, Thread
from corpus.store.solution import confirmed_solution
from corpus.store.splitting import passages_of, shortened, text_blocks

_ERROR = re.compile(
    r"^(?:E|F|ERROR|FATAL)\b[ :\[]|\[(?:E|ERROR|FATAL)\]|- ERROR -|\bE[A-Z0-9]\d{4}\b"
    r"|(?:Error|Exception|ERROR|error)(?: Code \d+)?\]? ?:(?! ?$)|Check failed"
    r"|Assertion.{0,200}fail|Segmentation fault|\bunable to \w|\b[Ff]ailed to \w"
)
_WRAPPER = re.compile(r"Traceback|Catch exception|^raise |^File \"|^except |^print\(")
_MOST_ERRORS, _ERRORS_EMBEDDED, _LONGEST_ERROR = 8, 3, 400
_LONGEST_POST = 6000
_EMBEDDED_A_POST, _MOST_A_POST = 2, 60


def error_lines(text: str) -> tuple[str, ...]:
    lines = (line[:2000].strip(" \t>*`") for line in text.splitlines())
    errors = (line for line in lines if _ERROR.search(line) and not _WRAPPER.search(line))
    return tuple(dict.fromkeys(line[:_LONGEST_ERROR] for line in errors))[:_MOST_ERRORS]


def thread_document(
    key: str, title: str, posts: Sequence[Post], accepted: Post | None = None
) -> Document:
    """`posts` starts with the question. `accepted` is the one that the forum marks, if any."""
    solution = accepted or confirmed_solution(posts[0], posts[1:])
    question = _cleaned(posts[0])
    title = without_links(" ".join(title.split())) or shortened(" ".join(question.text.split()), 80)
    thread = Thread(
        question=_excerpt(question),
        errors=error_lines(question.text),
        solution=_excerpt(_cleaned(solution)) if solution else None,
        solved_by="accepted" if accepted else "confirmed" if solution else None,
    )
    opening = "\n".join([title, *thread.errors, shortened(question.text, 400)])
    passages = [Passage(opening, keys=(title, *thread.errors[:_ERRORS_EMBEDDED]))]
    for post in posts:
        # The rest of a long post is mostly log and code, which keywords find as well.
        pieces = passages_of(text_blocks(_cleaned(post).text), title)[:_MOST_A_POST]
        embedded = _EMBEDDED_A_POST if post in (posts[0], solution) else 1
        passages += [*pieces[:embedded], *(replace(p, keys=()) for p in pieces[embedded:])]
    return Document(
        key, "thread", title, tuple(passages), question.url, licence=question.licence, thread=thread
    )


def _cleaned(post: Post) -> Post:
    return replace(post, text=without_links(without_colour(post.text)).strip())


def _excerpt(post: Post) -> Post:
    return replace(post, text=shortened(post.text, _LONGEST_POST))

"""JSON lines: one thread or one document a line. docs/ingest.md lists the fields."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from corpus.store.records import Document, Post
from corpus.store.serialising import digest
from corpus.store.splitting import passages_of, shortened
from corpus.store.threads import thread_document
from corpus.target import toolchain_named
from ingest.files import File
from ingest.markdown import markdown_blocks
from ingest.source import UnreadableError

ORDER = 20
SUFFIXES = (".jsonl", ".ndjson")
_TEXT = ("question", "text", "body", "content")
_NO_RECORD = ("```", "//", "#")
_SHAPE = "Each line needs a valid JSON object with `question` or `text`."


def recognises(file: File) -> bool:
    return file.suffix in (*SUFFIXES, ".json")


def read(file: File) -> Iterator[Document]:
    digests: dict[str, str] = {}
    bad = []
    for number, record in _records(file.text):
        try:
            document = _document(file, json.loads(record) if isinstance(record, str) else record)
        except (ValueError, TypeError, AttributeError, RecursionError):
            bad.append(str(number))
            continue
        # Two records may share an id, and neither should be lost.
        own = digest(document)
        is_first = digests.setdefault(document.key, own) == own
        yield document if is_first else replace(document, key=f"{document.key}-{own}")
    if bad and digests:
        listed = shortened(", ".join(bad), 60)
        file.warnings.append(f"{file.name}: left out line {listed}. {_SHAPE}")
    elif bad and file.suffix != ".json":
        raise UnreadableError(f"It holds no record that we read. {_SHAPE}")


def _records(text: str) -> Iterator[tuple[int, Any]]:
    """A whole file that is one array or object counts too."""
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        lines = enumerate((line.strip().rstrip(",") for line in text.split("\n")), 1)
        return ((n, line) for n, line in lines if line and not line.startswith(_NO_RECORD))
    return enumerate(whole if isinstance(whole, list) else [whole], 1)


def _document(file: File, record: dict[str, Any]) -> Document:
    post = _post(record, _field(record, "url") or file.url)
    if not post.text:
        raise ValueError("no text")
    key = f"{file.key}#{digest(record.get('id') or record.get('url') or post.text)}"
    title = _field(record, "title") or ""
    if record.keys() & {"question", "replies", "answer", "solution"}:
        given = [(reply, _post(reply, post.url)) for reply in record.get("replies") or ()]
        given = [(reply, its_post) for reply, its_post in given if its_post.text]
        accepted = next((p for r, p in given if _is_accepted(r)), None)
        posts = [post, *(reply for _, reply in given)]
        if answer := record.get("answer") or record.get("solution"):
            posts.append(accepted := _post(answer, post.url))
        document = thread_document(key, title, posts, accepted)
    else:
        title = title or file.name
        passages = passages_of(markdown_blocks(post.text, guess_anchors=False), title)
        document = Document(key, "doc", title, passages, post.url, licence=post.licence)
    toolchain, version = (
        toolchain_named(_field(record, "toolchain") or ""),
        _field(record, "version"),
    )
    return replace(document, toolchain=toolchain, versions=(version,) if version else ())


def _is_accepted(reply: dict[str, Any] | str) -> bool:
    """A spreadsheet's export gives the word "FALSE"."""
    mark = _field(reply, "accepted") if isinstance(reply, dict) else None
    return (mark or "").lower() in ("true", "yes", "1")


def _post(record: dict[str, Any] | str, url: str | None) -> Post:
    fields = {"text": record} if isinstance(record, str) else record
    text = _field(fields, *_TEXT) or ""
    author, date = _field(fields, "author"), _field(fields, "date")
    licence = _field(fields, "licence", "license")
    return Post(text, author, date, _field(fields, "url") or url, licence=licence)


def _field(record: dict[str, Any], *names: str) -> str | None:
    values = (record.get(name) for name in names)
    texts = (str(value).strip() for value in values if isinstance(value, str | int | float))
    return next(filter(None, texts), None)

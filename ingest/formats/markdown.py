"""Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator

from corpus.store.records import Document
from ingest.files import File, Part
from ingest.markdown import markdown_blocks, sole_heading

ORDER = 40
SUFFIXES = (".md", ".markdown", ".mdx")
_FRONT_MATTER = re.compile(r"\A\s*---\n(\w[\w-]*:.*?)\n---\n", re.DOTALL)
_TITLE = re.compile(r"^title: *[\"']?(.+?)[\"']?$", re.MULTILINE)


def recognises(file: File) -> bool:
    return file.suffix in SUFFIXES


def read(file: File) -> Iterator[Document]:
    # One `#` may start a comment in a block of code.
    return file.manual(map(_part, file.pieces("\n## ", "\n### ", "\n# ", "\n\n", "\n", " ")))


def _part(text: str) -> Part:
    front = _FRONT_MATTER.match(text)
    named = _TITLE.search(front[1]) if front else None
    blocks = markdown_blocks(text[front.end() if front else 0 :])
    return named[1] if named else sole_heading(blocks), blocks

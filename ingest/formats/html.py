"""A web page."""

from __future__ import annotations

import re
from collections.abc import Iterator

from corpus.store.records import Document
from ingest.files import PIECE, File, Part
from ingest.html import page_markdown, parse_html
from ingest.markdown import markdown_blocks, sole_heading

ORDER = 30
SUFFIXES = (".html", ".htm", ".xhtml")
_OPENING = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE)
# A saved page may hold megabytes of scripts and pictures, which a cut would turn into text.
_LONGEST_PIECE = 16 * PIECE


def recognises(file: File) -> bool:
    return file.suffix in SUFFIXES or bool(_OPENING.match(file.text))


def read(file: File) -> Iterator[Document]:
    return file.manual(map(_part, file.pieces("<h1", "<h2", "<p", "<", longest=_LONGEST_PIECE)))


def _part(html: str) -> Part:
    soup = parse_html(html)
    named = " ".join(soup.title.get_text().split()) if soup.title else None
    blocks = markdown_blocks(page_markdown(soup), guess_anchors=False)
    return sole_heading(blocks) or named, blocks

"""`graphmedic search`."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from corpus.errors import GraphmedicError
from corpus.printable import printable

if TYPE_CHECKING:
    from corpus.store import Hit, Post

_MOST_LINES = 14


def register(app: typer.Typer) -> None:
    app.command("search")(search_command)


def search_command(
    text: Annotated[list[str], typer.Argument(help="A question, or an error message.")],
    target: Annotated[
        str | None, typer.Option(help="The toolchain to prefer, such as rknn@2.3.2.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=100, help="How many hits to show.")] = 5,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Search the cards, the operator specifications and what was ingested."""
    from corpus.store import KnowledgeBase
    from corpus.target import parse_target

    query = " ".join(text).strip()
    if not query:
        raise GraphmedicError("There is nothing to search for. Give a question or a message.")
    wanted = parse_target(target) if target else None
    toolchain, version = (wanted.toolchain, wanted.version) if wanted else (None, None)
    base = KnowledgeBase.open()
    hits = base.search(query, toolchain=toolchain, version=version, limit=limit)
    notice = base.notice.en if base.notice else None
    if as_json:
        found = {"hits": [asdict(hit) for hit in hits], "notice": notice}
        print(json.dumps(found, indent=2, ensure_ascii=False))
        return
    if notice:
        print(notice, file=sys.stderr)
    shown = "\n\n".join(f"{rank}. {_shown(hit)}" for rank, hit in enumerate(hits, 1))
    print(printable(shown) or "Nothing found.")


def _shown(hit: Hit) -> str:
    thread = hit.thread
    kind = ("solved thread" if thread.solved else "unsolved thread") if thread else hit.kind
    facts = [kind, hit.toolchain, *hit.versions[:2], f"page {hit.page}" if hit.page else None]
    lines = [f"{hit.title} [{', '.join(filter(None, facts))}]", hit.url, _clipped(hit.text)]
    if thread:
        lines[2:] = [
            f"From the thread opened{_credit(thread.question)}:",
            indent(_clipped(hit.text), "> "),
        ]
    if thread and thread.solution:
        lines.append(f"Solution, {thread.solved_by},{_credit(thread.solution)}:")
        lines.append(indent(_clipped(thread.solution.text), "> "))
    return indent("\n".join(filter(None, lines)), "   ").lstrip()


def _credit(post: Post) -> str:
    parts = (("by {}", post.author), ("on {}", post.date), ("({})", post.licence))
    return "".join(f" {wording.format(value)}" for wording, value in parts if value)


def _clipped(text: str) -> str:
    lines = text.splitlines()
    return "\n".join(lines[:_MOST_LINES] + ["..."] * (len(lines) > _MOST_LINES))

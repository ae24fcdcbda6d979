"""Makes the `convert.py` that a user is given, from a vendor's `delivered*.py`.

That file ends by calling `delivered.main`. The script holds that call and all that it needs,
what the file imports from this project included, with the constants filled in.
"""

from __future__ import annotations

import ast
import importlib
import inspect
import pprint
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Any

from assistant.toolchains import vendor_modules
from corpus.language import Phrase

_WIDTH = 100
_USAGE = """
    python convert.py [--verbose]                       builds it again
    python convert.py --run IN.npz OUT.npz [--verbose]  also runs it on this machine

IN.npz and OUT.npz use the original model's names, shapes and scales. This needs only the
vendor's toolkit and this folder.
"""


@dataclass(frozen=True)
class Offer:
    """One way to convert, from the `OFFER` in its `delivered*.py`.

    Beside the script's own `build(verbose)` and `run(built, feed)`, that file may define
    `settings(target, precision)`, which gives further constants and is no part of the script,
    and the functions that `schemes.py` describes.
    """

    module: ModuleType
    toolchain: str
    results: tuple[str, ...]
    """The vendor's files, the main one first. `{}` stands for the model's name."""
    precisions: tuple[str, ...] = ("float",)
    by_program: bool = False
    """It needs the vendor's own SDK, and its result runs only on the device."""
    accelerator: str | None = None
    """What the layers should run on, where the vendor's `placement.py` tells whether they do."""
    open_sizes: bool = False
    takes_pixels: bool = False
    """Its `MEAN` and `STD` are built into the result, which then takes a picture as it is."""
    reshapes: bool = False
    """Its file may give inputs and outputs the shapes in the vendor's `shapes.py`."""
    preload: tuple[str, ...] = ()
    """Modules that are slow to import."""
    needs: tuple[str, ...] = ()
    """Packages that it imports, and that the toolkit does not bring."""
    note: Phrase | None = None
    """What else the program on the device must know about this vendor's file."""

    def script(self, title: str, settings: Mapping[str, Any], root: str = "__main__") -> str:
        """`settings` enter as literals, and of the `title` only what cannot end a string.

        With another `root`, the script holds that function and calls nothing.
        """
        pieces = _needed(self.module.__name__, root)
        imports = sorted({piece.text for piece in pieces if piece.kind == "import"}, key=_sorting)
        constants = [_filled(piece, settings) for piece in pieces if piece.kind == "constant"]
        title = re.sub(r"[^\w .,:@+-]", "_", title)
        header = f'"""{title}\n{_USAGE}"""\n\nfrom __future__ import annotations\n'
        top = "\n".join([header, *imports, "", *constants])
        return "\n\n\n".join([top, *(p.text for p in pieces if p.kind == "code")]) + "\n"


@cache
def offers() -> tuple[Offer, ...]:
    return tuple(Offer(module, **module.OFFER) for module in vendor_modules("delivered").values())


@dataclass(frozen=True)
class _Piece:
    name: str
    kind: str
    comment: str
    code: str
    uses: frozenset[str] = frozenset()
    home: str | None = None
    """For what is imported from this project, the module that defines it."""

    @property
    def text(self) -> str:
        return self.comment + self.code


def _needed(module: str, root: str) -> list[_Piece]:
    wanted: dict[str, set[str]] = {}
    pending = [(module, root)]
    while pending:
        module, name = pending.pop()
        if name not in wanted.get(module, ()) and (piece := _pieces(module).get(name)):
            wanted.setdefault(module, set()).add(name)
            pending += [(piece.home, name)] if piece.home else [(module, n) for n in piece.uses]
    # The vendor's part first, then what all scripts share, then the call that starts it.
    modules = sorted(wanted, key=lambda name: (-name.count("."), "adapter" in name, name))
    found = [p for m in modules for p in _pieces(m).values() if p.name in wanted[m] and not p.home]
    return sorted(found, key=lambda piece: piece.name == root)


@cache
def _pieces(module: str) -> dict[str, _Piece]:
    source = inspect.getsource(importlib.import_module(module))
    lines, pieces = source.splitlines(keepends=True), list[_Piece]()
    for node in ast.parse(source).body:
        start = first = min(n.lineno for n in (node, *getattr(node, "decorator_list", ()))) - 1
        while first and lines[first - 1].startswith("#"):
            first -= 1
        text = "".join(lines[first:start]), "".join(lines[start : node.end_lineno]).rstrip()
        uses = frozenset(name.id for name in ast.walk(node) if isinstance(name, ast.Name))
        match node:
            case ast.Import(names):
                pieces += (_Piece(n.name, "import", "", f"import {n.name}") for n in names)
            case ast.ImportFrom(str(home), names):
                ours = home if home.startswith("assistant.") else None
                pieces += (
                    _Piece(n.name, "import", "", f"from {home} import {n.name}", home=ours)
                    for n in names
                )
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                pieces.append(_Piece(name, "constant", *text, uses))
            case ast.FunctionDef(name) | ast.ClassDef(name):
                pieces.append(_Piece(name, "code", *text, uses))
            case ast.If():
                pieces.append(_Piece("__main__", "code", *text, uses))
    return {piece.name: piece for piece in pieces}


def _filled(piece: _Piece, settings: Mapping[str, Any]) -> str:
    if piece.name not in settings:
        return piece.text
    start = f"{piece.name} = "
    value = pprint.pformat(
        settings[piece.name], width=_WIDTH - len(start), compact=True, sort_dicts=False
    )
    return piece.comment + start + value.replace("\n", "\n" + " " * len(start))


def _sorting(line: str) -> tuple[bool, str]:
    return line.startswith("from"), line

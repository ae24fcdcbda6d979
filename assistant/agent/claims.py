"""Find what a sentence asserts that can be checked, and check it against the evidence."""

from __future__ import annotations

import builtins
import keyword
import re
import unicodedata
from dataclasses import dataclass

from assistant.agent.book import Book
from assistant.terms import EVERYDAY, terms

_CODE = re.compile(r"```(?:\w*\n)?(.*?)(?:```|\Z)|`([^`\n]+)`", re.DOTALL)
_URL = re.compile(
    r"\b(?:[a-z]{2,8}://|www\.)[!#-&*-;=?-Z_a-z~]+"
    r"|(?<![\w./-])(?:[a-z0-9-]+\.)+(?:com|org|net|io|cn|dev|xyz|ru|top|co|me|[a-z]{2,8}(?=/))\b"
    r"(?:/[\w./?=&#%-]*)?|(?<![\w.+-])[\w.+-]+@[\w-]+\.[a-z][\w.]+",
    re.ASCII | re.IGNORECASE,
)
_DANGEROUS = re.compile(
    r"(?<![\w./-])(?:curl|wget|sudo|rm|chmod|chown|dd|mkfs|nc|ssh|scp|eval|exec|base64|iex|powershell"
    r"|git clone|docker run|(?:ba)?sh -c|python3? -c|os\.system|subprocess)(?= [!-~]|[(.]\w|\()"
    r"[^`\n，。]*|\| ?(?:ba|z)?sh\b",
    re.ASCII,
)
_INSTALL = re.compile(
    r"\b(?:pip3?|pipx|conda|mamba|apt(?:-get)?|yum|dnf|npm|brew|uv) (?:-\S+ )*(?:install|add) "
    r"(?P<names>[ -_a-~]+)",
    re.IGNORECASE,
)
_INSTALL_IN_WORDS = re.compile(
    r"(?i)(?:\b(?:re)?install(?:ing)?|安装) ?(?:the )?(?:package |library )?"
    r"`?(?P<name>[a-z][\w-]+)",
    re.ASCII,
)
_END_OF_NAMES = re.compile(r" (?:and|then|to|or|in|if|so|first|before|which|&&|\|)(?: |$)|[;,.] |#")
_FLAG = re.compile(r"(?<![\w-])--[A-Za-z][\w-]*|(?<!\S)-[A-Za-z]\w*", re.ASCII)
_VERSION = re.compile(r"(?<![\w.])v?(\d+\.\d+(?:\.?[A-Za-z]*\d+)*)", re.ASCII)
_OPSET = re.compile(r"(?i)opset[ _]?(?:version)?[ =:]{0,3}(?:to |为 ?|到 ?)?(\d+)", re.ASCII)
_SHAPE = re.compile(r"(?<!\d)\d+(?:(?:, ?|[x×])\d+){2,}")
_WORD = re.compile(r"\w+(?:-\w+)*", re.ASCII)
_NAME_LIKE = re.compile(r"_|\d[A-Za-z]{2}|[A-Za-z]\d|[a-z][A-Z]")
_PATH_OR_DOTTED = re.compile(r"(?<![\w/])/[\w./]+|\b\w{2,}(?:(?:\.|::)[A-Za-z_]\w+)+", re.ASCII)
_FREE = frozenset(
    {*map(str.lower, (*keyword.kwlist, *dir(builtins))), *EVERYDAY}
    | {"python", "python3", "pip", "install", "self", "torch", "pytorch", "tensorflow"}
    | {"it", "them", "an", "another", "version", "latest", "newer", "older", "matching", "missing"}
    | {"graphmedic", "1st", "2nd", "3rd", "4th"}
    | {"fp16", "fp32", "int8", "float16", "float32", "int32", "int64"}
)


@dataclass(frozen=True)
class Check:
    """`unsafe` must not be shown at all. `unknown` may be, as an unverified suggestion."""

    unsafe: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return not (self.unsafe or self.unknown)


class Checker:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._advice = _plain(book.text(book.advice))
        self._installable = _plain(book.text(book.advice, book.manuals))
        self._everything = _plain(book.text(book.advice, book.manuals, book.seen))
        self._words = {
            part for word in _WORD.findall(self._everything) for part in (word, *word.split("-"))
        }

    def check(self, text: str) -> Check:
        text = normalised(text)
        unsafe = self._unsafe(text)
        unknown = self._unknown(_URL.sub(" ", text))
        return Check(tuple(dict.fromkeys(unsafe)), tuple(dict.fromkeys(unknown)))

    def rests_on(self, text: str, id: str) -> bool:
        """Whether a step has anything to do with the evidence that it cites."""
        own, theirs = terms(text), terms(self._book.backing(id))
        shared = own & theirs
        return len(shared) >= min(2, len(own) or 1) or any(map(_NAME_LIKE.search, shared))

    def _unsafe(self, text: str) -> list[str]:
        """An address, a package or a risky command counts only from a source that we trust."""
        urls = [url.rstrip(".,;:?") for url in _URL.findall(text)]
        commands = [found.strip(" .") for found in _DANGEROUS.findall(text)]
        packages = [
            name
            for found in _INSTALL.finditer(text)
            for word in _END_OF_NAMES.split(found["names"])[0].split()
            if (name := re.split(r"[<>=!~\[]", word.strip("'\".,)"))[0]) and name[0] != "-"
        ]
        return [
            *(url for url in urls if not _holds(self._advice, url, r"(?![\w/-]|\.\w)")),
            *(command for command in commands if _plain(command) not in self._advice),
            *(name for name in packages if not _holds(self._installable, name)),
        ]

    def _unknown(self, text: str) -> list[str]:
        code = " ".join(fenced or inline for fenced, inline in _CODE.findall(text))
        flags = _FLAG.findall(text.replace("`", " "))
        rest = _SHAPE.sub(" ", _VERSION.sub(" ", _FLAG.sub(" ", text.replace("`", " "))))
        in_code = set(_WORD.findall(code))
        names = [
            w for w in _WORD.findall(rest) if _NAME_LIKE.search(w) or (w in in_code and len(w) > 2)
        ]
        names += [word for path in _PATH_OR_DOTTED.findall(rest) for word in _WORD.findall(path)]
        known = self._everything
        sizes = re.sub(r"(?<=\d)(?:, ?|[x× ])(?=\d)", ",", known)
        in_words = (found["name"] for found in _INSTALL_IN_WORDS.finditer(text))
        return [
            *(flag for flag in flags if not _holds(known, flag)),
            *(v for v in _VERSION.findall(text) if not _holds(known, v, r"(?!\d)", r"(?<![\d.])")),
            *(
                f"opset {n}"
                for n in _OPSET.findall(text)
                if not re.search(rf"opset[^\n]{{0,60}}?(?<![\d.]){n}(?!\d)", known)
            ),
            *(s for s in _SHAPE.findall(text) if re.sub(r", ?|[x×]", ",", s) not in sizes),
            *(n for n in names if n.lower() not in self._words and n.lower() not in _FREE),
            *(n for n in in_words if n.lower() not in _FREE and not _holds(self._installable, n)),
        ]


def normalised(text: str) -> str:
    """Without the invisible and full-width characters that would hide a name from a pattern."""
    visible = (char for char in text if char in "\n\t" or unicodedata.category(char)[0] != "C")
    return unicodedata.normalize("NFKC", "".join(visible)).replace("\u2011", "-")


def _plain(text: str) -> str:
    return re.sub(r"[ \t]+", " ", unicodedata.normalize("NFKC", text).lower())


def _holds(text: str, name: str, after: str = r"(?![\w-])", before: str = r"(?<![\w-])") -> bool:
    return re.search(before + re.escape(name.lower()) + after, text, re.ASCII) is not None

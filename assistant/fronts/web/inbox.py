"""Files that were uploaded and are not yet part of a conversation."""

from __future__ import annotations

import hashlib
import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from assistant.fronts.web.refusal import RefusalError
from corpus.language import Phrase

_GONE = Phrase("An attached file has expired. Attach it again.", "有附件已过期，请重新添加。")
_NOT_STORED = Phrase(
    "The upload could not be stored: {why}. Check the space and the permissions in "
    "the server's GRAPHMEDIC_HOME and TMPDIR, and send it again.",
    "无法保存上传的文件：{why}。请检查服务器上 GRAPHMEDIC_HOME 和 TMPDIR 的空间和权限，"
    "然后重新发送。",
)


class Inbox:
    """Each upload has a folder with a random name, which is all that the browser learns."""

    def __init__(self, root: Path) -> None:
        self._root = root

    @contextmanager
    def receiving(self, owner: str) -> Iterator[Path]:
        """A new folder to write into, which is removed if the writing fails."""
        folder = self._root / f"{_prefix(owner)}-{secrets.token_hex(12)}"
        try:
            self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir()
            yield folder
        except BaseException as error:
            shutil.rmtree(folder, ignore_errors=True)
            if isinstance(error, OSError):
                raise RefusalError(507, _NOT_STORED.format(why=error.strerror)) from None
            raise

    def find(self, owner: str, id: str) -> Path:
        if re.fullmatch(rf"{_prefix(owner)}-[0-9a-f]{{24}}", id):
            with suppress(OSError, StopIteration):
                return next((self._root / id).iterdir())
        raise RefusalError(404, _GONE)

    def discard(self, file: Path) -> None:
        shutil.rmtree(file.parent, ignore_errors=True)

    def expire(self, seconds: float) -> None:
        for folder in self._root.glob("*"):
            with suppress(OSError):
                written = max(path.stat().st_mtime for path in [folder, *folder.iterdir()])
                if time.time() - written > seconds:
                    shutil.rmtree(folder)


def _prefix(owner: str) -> str:
    return hashlib.sha256(owner.encode()).hexdigest()[:24]

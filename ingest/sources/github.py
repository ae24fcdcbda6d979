"""The issues of a GitHub repository, or one of them. Any other host is GitHub Enterprise."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any
from urllib.parse import parse_qs, urlencode, urlsplit

from corpus.store.records import Document, Post
from corpus.store.serialising import digest
from corpus.store.threads import thread_document
from ingest.http import UNTOLD_WAIT, Reply, Site, token_for, told_to_wait
from ingest.markdown import DECORATION
from ingest.source import GoneError, Item, Source

_ADDRESS = re.compile(
    r"(?P<host>https?://[^/]+)/(?P<repository>[\w.-]+/[\w.-]+)"
    r"(?P<issues>/issues(?:/(?P<number>\d+))?)?/?(?:[?#].*)?"
)
_GITHUB = re.compile(r"https?://(?:www\.)?github\.com")
_LABEL = re.compile(r'(?<![-\w])label:(?:"([^"]+)"|(\S+))')


def _parts(location: str) -> re.Match[str]:
    if parts := _ADDRESS.fullmatch(location):
        return parts
    raise ValueError("write https://github.com/OWNER/REPOSITORY/issues")


def _labels(location: str) -> str:
    query = parse_qs(urlsplit(location).query)
    searched = (quoted or bare for quoted, bare in _LABEL.findall(" ".join(query.get("q", ()))))
    return ",".join([*query.get("labels", ()), *searched])


def _until_reset(reply: Reply) -> float | None:
    if reply.headers.get("x-ratelimit-remaining") != "0":
        return None
    return float(reply.headers.get("x-ratelimit-reset", 0)) - time.time() + 1


def _throttle(reply: Reply) -> float | None:
    if reply.status not in (403, 429) or "retry-after" in reply.headers:
        return told_to_wait(reply)
    untold = UNTOLD_WAIT if reply.status == 429 or "rate limit" in reply.text else None
    return _until_reset(reply) or untold


class GitHub(Source):
    order = 20

    @staticmethod
    def claims(location: str) -> bool:
        parts = _ADDRESS.fullmatch(location)
        return bool(parts and _GITHUB.fullmatch(parts["host"]))

    @staticmethod
    def canonical(location: str) -> str:
        parts, labels = _parts(location), _labels(location)
        host = _GITHUB.sub("https://github.com", parts["host"])
        query = f"?{urlencode({'labels': labels})}" if labels else ""
        return f"{host}/{parts['repository']}{parts['issues'] or '/issues'}{query}"

    @cached_property
    def _issues(self) -> str:
        host, repository = _parts(self.location).group("host", "repository")
        api = "https://api.github.com" if _GITHUB.fullmatch(host) else f"{host}/api/v3"
        return f"{api}/repos/{repository}/issues"

    @cached_property
    def _site(self) -> Site:
        public = _GITHUB.fullmatch(_parts(self.location)["host"])
        token = token_for(self._issues, *(("GITHUB_TOKEN", "GH_TOKEN") if public else ()))
        secrets = {"Authorization": f"Bearer {token}"} if token else {}
        return Site(self._issues, self.progress, secrets, _throttle)

    def items(self, bookmark: str | None) -> Iterator[Item]:
        for issue, page in self._listing(bookmark):
            if "pull_request" not in issue:
                mark = digest(issue["updated_at"], issue["comments"])
                yield Item(str(issue["number"]), mark, partial(self._thread, issue), page)

    def _listing(self, bookmark: str | None) -> Iterator[tuple[dict[str, Any], str | None]]:
        if number := _parts(self.location)["number"]:
            try:
                yield self._get(f"{self._issues}/{number}").json(), None
            except GoneError:
                if not self.marks:
                    raise
            return
        query = {"state": "all", "sort": "created", "per_page": "100"}
        query |= {"labels": labels} if (labels := _labels(self.location)) else {}
        yield from self._pages(bookmark or f"{self._issues}?{urlencode(query)}")

    def _pages(self, first: str) -> Iterator[tuple[dict[str, Any], str]]:
        url: str | None = first
        while url and self._site.is_same_site(url):
            reply = self._get(url)
            yield from ((row, url) for row in reply.json())
            url = reply.next_url

    def _get(self, url: str) -> Reply:
        reply = self._site.get(url, {"Accept": "application/vnd.github+json"})
        self._site.hold_off(_until_reset(reply) or 0)
        return reply

    def _thread(self, issue: dict[str, Any]) -> list[Document]:
        url = f"{self._issues}/{issue['number']}/comments?per_page=100"
        comments = [row for row, _ in self._pages(url)] if issue["comments"] else []
        human = [row for row in comments if (row.get("user") or {}).get("type") != "Bot"]
        posts = [_post(row) for row in (issue, *human)]
        return [thread_document(str(issue["number"]), issue["title"], posts)]


def _post(row: dict[str, Any]) -> Post:
    user = row.get("user") or {}
    text = DECORATION.sub("", row.get("body") or "").replace("\r\n", "\n")
    return Post(
        text, user.get("login"), row["created_at"][:10], row["html_url"], user.get("html_url")
    )


SOURCE = GitHub

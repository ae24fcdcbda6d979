"""A Discourse topic, category, tag or whole site, through its JSON pages."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from corpus.store.records import Document, Post
from corpus.store.serialising import digest
from corpus.store.threads import thread_document
from ingest.html import fragment_markdown
from ingest.http import Site, token_for
from ingest.source import Item, Source

_TOPIC = re.compile(r"(https?://.+?)/t/(?:(?!\d+(?:/|$))[^/]+/)?(\d+)(?:/\d+|\.json)?")
_LIST = re.compile(r"(https?://.+?)(/(?:c|tag)/.+?)(?:/l/\w+|\.json)?")
_CATEGORY = re.compile(r"https?://.+?/c/(?:[^/]+/){1,3}\d+(?:/l/\w+|\.json)?")
_CHROME = ".lightbox-wrapper, aside.quote .title, aside.onebox article, a.anchor"
_SIGNS_OF_CHANGE = ("title", "posts_count", "bumped_at", "last_posted_at", "has_accepted_answer")
_POSTS_A_REQUEST = 20
_ORDINARY_POST = 1


def _bare(location: str) -> str:
    return re.split(r"[?#]", location)[0].rstrip("/")


class Discourse(Source):
    generator = "Discourse"

    @staticmethod
    def claims(location: str) -> bool:
        return any(pattern.fullmatch(_bare(location)) for pattern in (_TOPIC, _CATEGORY))

    @staticmethod
    def canonical(location: str) -> str:
        if topic := _TOPIC.fullmatch(_bare(location)):
            return f"{topic[1]}/t/{topic[2]}"
        if listing := _LIST.fullmatch(_bare(location)):
            return listing[1] + listing[2]
        return re.sub(r"/(?:latest|top|categories)$", "", _bare(location))

    @cached_property
    def _base(self) -> str:
        part = _TOPIC.fullmatch(self.location) or _LIST.fullmatch(self.location)
        return part[1] if part else self.location

    @cached_property
    def _site(self) -> Site:
        user, _, key = (token_for(self.location) or "").rpartition(":")
        secrets = {"Api-Key": key} if key else {}
        return Site(
            self.location, self.progress, secrets | ({"Api-Username": user} if user else {})
        )

    def items(self, bookmark: str | None) -> Iterator[Item]:
        if topic := _TOPIC.fullmatch(self.location):
            yield from self.one_thread(topic[2], partial(self._thread, topic[2]))
            return
        latest = "/latest.json" if self.location == self._base else "/l/latest.json"
        for page in itertools.count(int(bookmark or 0)):
            # By creation, so that a reply during the reading moves no topic past us.
            found = self._site.get(f"{self.location}{latest}?order=created&page={page}")
            listing = found.json()["topic_list"]
            for row in listing["topics"]:
                mark = digest([row.get(name) for name in _SIGNS_OF_CHANGE])
                yield Item(str(row["id"]), mark, partial(self._thread, row["id"]), str(page))
            if not listing["topics"] or not listing.get("more_topics_url"):
                return

    def _thread(self, number: int | str) -> list[Document]:
        topic = self._site.get(f"{self._base}/t/{number}.json").json()
        rows = {row["id"]: row for row in topic["post_stream"]["posts"]}
        rest = [post for post in topic["post_stream"].get("stream", ()) if post not in rows]
        for start in range(0, len(rest), _POSTS_A_REQUEST):
            ids = "&".join(f"post_ids[]={post}" for post in rest[start : start + _POSTS_A_REQUEST])
            more = self._site.get(f"{self._base}/t/{number}/posts.json?{ids}").json()
            rows.update((row["id"], row) for row in more["post_stream"]["posts"])
        link = f"{self._base}/t/{topic.get('slug') or 'topic'}/{number}"
        posts = {
            row["post_number"]: self._post(row, link)
            for row in sorted(rows.values(), key=lambda row: row["post_number"])
            if row.get("post_type", _ORDINARY_POST) == _ORDINARY_POST
            and not (row.get("hidden") or row.get("user_deleted") or row.get("deleted_at"))
        }
        if not posts:
            return []
        marked = topic.get("accepted_answers") or [topic.get("accepted_answer")]
        marked = [*filter(None, marked), *(r for r in rows.values() if r.get("accepted_answer"))]
        accepted = next(filter(None, (posts.get(row["post_number"]) for row in marked)), None)
        return [thread_document(str(number), topic["title"], list(posts.values()), accepted)]

    def _post(self, row: dict[str, Any], link: str) -> Post:
        author, place = row.get("username"), row["post_number"]
        return Post(
            fragment_markdown(row.get("cooked") or "", without=_CHROME),
            author,
            row["created_at"][:10],
            link if place == 1 else f"{link}/{place}",
            f"{self._base}/u/{author}" if author else None,
        )


SOURCE = Discourse

"""A documentation site: the pages of a sitemap, or a bounded crawl below one address."""

from __future__ import annotations

import hashlib
import json
import re
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin, urlsplit

from lxml import etree

from corpus.store.records import Document
from ingest.files import LARGEST, File, is_document, read_file
from ingest.html import parse_html
from ingest.http import Reply, token_for
from ingest.robots import CrawledSite
from ingest.source import GoneError, Item, RedirectedError, Source, UnreadableError

_MOST_PAGES, _MOST_SITEMAPS = 500, 200
_SITEMAP = re.compile(r"\.xml(?:\.gz)?$")
_PAGE_SUFFIX = re.compile(r"|\.(?:php|aspx?|jsp|shtml|\d.*)")
_GENERATED = re.compile(r"/(?:_sources|_static|_modules)/|/(?:genindex|py-modindex|search)\.html")


class Web(Source):
    order = 80

    @staticmethod
    def claims(location: str) -> bool:
        return location.lower().startswith(("http://", "https://"))

    @cached_property
    def _site(self) -> CrawledSite:
        token = token_for(self.location)
        secrets = {"Authorization": f"Bearer {token}"} if token else {}
        return CrawledSite(self.location, self.progress, secrets)

    def generator_found(self) -> str:
        if is_document(urlsplit(self.location).path) or not _is_page(urlsplit(self.location).path):
            return ""
        page = parse_html(self._site.get(self.location).text)
        return str(page.select("meta[name=generator i]"))

    def items(self, bookmark: str | None) -> Iterator[Item]:
        mapped = bool(_SITEMAP.search(urlsplit(self.location).path))
        dates = self._sitemap() if mapped else {self.location: ""}
        self._scope = "/" if mapped else _folder(self.location)
        queue, met, contents = deque(dates), set(dates), set()
        most = int(self.options.get("max_pages", _MOST_PAGES))
        for _ in range(most):
            if not queue:
                return
            url = queue.popleft()
            item = self._visit(url, dates.get(url, ""))
            known = json.loads((item and (item.mark or self.marks.get(url))) or "{}")
            if item and known.get("content", url) not in contents:
                contents.add(known.get("content", url))
                yield item
            if url == self.location:
                self._scope = known.get("scope", self._scope)
            for link in () if mapped else known.get("links", ()):
                if link not in met and self._is_within(link) and self._site.allows(link):
                    met.add(link)
                    queue.append(link)
        if queue:
            self.warnings.append(f"Stopped at {most} pages. --max-pages takes more.")

    def _visit(self, url: str, date: str) -> Item | None:
        """None where the page is gone. One that only fails keeps its last copy."""
        mark = self.marks.get(url) or "{}"
        known, is_start = json.loads(mark), url == self.location
        if date and known.get("date") == date:
            return Item(url, mark, list)
        asks = {"If-None-Match": known.get("etag"), "If-Modified-Since": known.get("modified")}
        try:
            headers = {name: value for name, value in asks.items() if value}
            reply = self._site.get(url, headers, lambda to: is_start or self._is_within(to))
        except UnreadableError as error:
            if is_start and not (isinstance(error, GoneError) and list(self.marks) == [url]):
                raise
            gone = isinstance(error, GoneError | RedirectedError)
            return None if gone else Item.unreadable(url, error)
        if reply.status == 304:
            return Item(url, mark, list)
        links, indexable = _links(reply)
        facts = {
            "content": hashlib.sha256(reply.data).hexdigest()[:20],
            "etag": reply.headers.get("etag"),
            "modified": reply.headers.get("last-modified"),
            "date": date,
            "scope": _folder(reply.url),
            "links": links,
        }
        return Item(url, json.dumps(facts), partial(self._read, url, reply) if indexable else list)

    def _read(self, key: str, reply: Reply) -> Iterator[Document]:
        name = unquote(PurePosixPath(urlsplit(reply.url).path).name) or "index"
        if _is_html(reply):
            name = f"{PurePosixPath(name).stem}.html"
        return read_file(File(key, name, reply.url, reply.data, self.warnings, self.progress))

    def _is_within(self, url: str) -> bool:
        path = urlsplit(url).path
        return f"{path}/".startswith(self._scope) and _is_page(path)

    def _sitemap(self) -> dict[str, str]:
        """Each page with its date of change, where the sitemap gives one."""
        sitemaps, pages = [self.location], {}
        for sitemap in sitemaps:
            data = self._site.get(sitemap).data
            try:
                if data.startswith(b"\x1f\x8b"):
                    data = zlib.decompressobj(wbits=31).decompress(data, LARGEST)
                root = etree.fromstring(data.lstrip(), etree.XMLParser(resolve_entities=False))
            except (etree.XMLSyntaxError, zlib.error):
                raise UnreadableError(
                    f"{sitemap} is not a sitemap. Give a page to crawl."
                ) from None
            for entry in root.iterfind("{*}*"):
                url = (entry.findtext("{*}loc") or "").strip()
                if not self._site.allows(url):
                    continue
                if entry.tag.endswith("sitemap"):
                    sitemaps += [url] * (url not in sitemaps and len(sitemaps) < _MOST_SITEMAPS)
                elif _is_page(urlsplit(url).path):
                    pages[url] = entry.findtext("{*}lastmod") or ""
        return pages


def _folder(url: str) -> str:
    path = urlsplit(url).path
    folder, _, last = path.rpartition("/")
    return f"{folder}/" if not last or re.search(r"\.[A-Za-z]+$", last) else f"{path}/"


def _is_page(path: str) -> bool:
    suffix = "" if path.endswith("/") else PurePosixPath(path).suffix
    readable = _PAGE_SUFFIX.fullmatch(suffix) or is_document(path)
    return bool(readable) and not _GENERATED.search(path)


def _is_html(reply: Reply) -> bool:
    return "html" in reply.headers.get("content-type", "")


def _links(reply: Reply) -> tuple[list[str], bool]:
    """The site's pages that this one links to, and whether it lets itself be indexed."""
    if not _is_html(reply):
        return [], True
    page = parse_html(reply.text)
    wishes = " ".join(str(tag.get("content")) for tag in page.select("meta[name=robots i]")).lower()
    links = []
    for anchor in () if "nofollow" in wishes else page.select("a[href]:not([rel~=nofollow])"):
        with suppress(ValueError):
            link = urljoin(reply.url, str(anchor["href"]).strip()).partition("#")[0]
            if "?" not in link and urlsplit(link).netloc == urlsplit(reply.url).netloc:
                links.append(link)
    return list(dict.fromkeys(links)), "noindex" not in wishes


SOURCE = Web

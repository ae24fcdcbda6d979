"""A Discuz! thread, board or whole forum, read from its HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property, partial

from bs4 import BeautifulSoup, Tag

from corpus.store.records import Document, Post
from corpus.store.serialising import digest
from corpus.store.threads import thread_document
from ingest.html import markdown_of, parse_html, remove
from ingest.http import token_for, token_variable
from ingest.robots import CrawledSite
from ingest.source import GoneError, Item, Source, UnreadableError

_THREAD = re.compile(r"forum\.php\?(?=.*mod=viewthread).*\btid=(\d+)|thread-(\d+)-\d+-\d+\.html")
_BOARD = re.compile(r"forum\.php\?(?=.*mod=forumdisplay).*\bfid=(\d+)|forum-(\d+)-\d+\.html")
_CHROME = (
    ".attach_nopermission, .attach_tips, .locked, .pstatus, .jammer, .tip, ignore_js_op, "
    "[style*='display:none'], [style*='display: none'], .blockcode > em"
)
_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)")
_DELETED = re.compile(r"不存在|已被[删刪]除|does not exist|deleted", re.IGNORECASE)
_MOST_PAGES, _LONGEST_ADDRESS = 2000, 500


def _number(pattern: re.Pattern[str], address: str) -> str | None:
    match = pattern.search(address[:_LONGEST_ADDRESS])
    return match and (match[1] or match[2])


def _base(location: str) -> str:
    return re.sub(r"/[^/]*\.(?:php|html)$", "", re.split(r"[?#]", location)[0]).rstrip("/")


class Discuz(Source):
    generator = "Discuz!"

    @staticmethod
    def claims(location: str) -> bool:
        is_web = location.startswith(("http://", "https://"))
        return is_web and bool(_number(_THREAD, location) or _number(_BOARD, location))

    @staticmethod
    def canonical(location: str) -> str:
        script = f"{_base(location)}/forum.php"
        if thread := _number(_THREAD, location):
            return f"{script}?mod=viewthread&tid={thread}"
        board = _number(_BOARD, location)
        return f"{script}?mod=forumdisplay&fid={board}" if board else script

    @cached_property
    def _site(self) -> CrawledSite:
        cookie = token_for(self.location)
        return CrawledSite(self.location, self.progress, {"Cookie": cookie} if cookie else {})

    def items(self, bookmark: str | None) -> Iterator[Item]:
        if thread := _number(_THREAD, self.location):
            yield from self.one_thread(thread, partial(self._thread, thread))
            return
        board = _number(_BOARD, self.location)
        boards = [board] if board else self._boards()
        resume_board, _, resume_page = (bookmark or "").partition(":")
        for board in boards[boards.index(resume_board) if resume_board in boards else 0 :]:
            yield from self._board(board, int(resume_page) if board == resume_board else 1)

    def _boards(self) -> list[str]:
        links = self._page(self.location).select("a[href]")
        found = (_number(_BOARD, str(link["href"])) for link in links)
        if boards := list(dict.fromkeys(filter(None, found))):
            return boards
        raise UnreadableError("The page lists no Discuz! board. Give the address of a board.")

    def _board(self, board: str, first: int) -> Iterator[Item]:
        query = f"mod=forumdisplay&fid={board}&filter=author&orderby=dateline"
        for number, page in self._pages(f"{_base(self.location)}/forum.php?{query}", first):
            if not page.select_one("#threadlist, [id^=subforum_]"):
                raise UnreadableError("The page is not a Discuz! board. Check the address.")
            for row in page.select("tbody[id^=normalthread_], tbody[id^=stickthread_]"):
                thread = str(row["id"]).partition("_")[2]
                # Not the count of views, nor "3 days ago": those change while the thread does not.
                facts = [_text(row, "a.xst"), _text(row, "td.num a"), "已解决" in row.get_text()]
                dates = [_moment(cell) for cell in row.select("td.by em")]
                load = partial(self._thread, thread)
                yield Item(thread, digest(facts, dates), load, f"{board}:{number}")

    def _thread(self, thread: str) -> list[Document]:
        url = f"{_base(self.location)}/forum.php?mod=viewthread&tid={thread}"
        posts: dict[str, Post] = {}
        title, best = "", None
        for number, page in self._pages(url, 1):
            title = title or _text(page, "#thread_subject")
            best = best or re.search(r"\bpid=(\d+)", str(page.select_one(".rwdbst") or ""))
            for body in page.select("[id^=postmessage_]"):
                pid = str(body["id"]).partition("_")[2]
                link = f"{url}&page={number}#pid{pid}" if posts else url
                posts.setdefault(pid, _post(body, page.find(id=f"post_{pid}") or body, link))
        if not posts:
            raise UnreadableError("The page holds no Discuz! post. Check the address.")
        accepted = posts.get(best[1]) if best else None
        return [thread_document(thread, title, list(posts.values()), accepted)]

    def _pages(self, url: str, first: int) -> Iterator[tuple[int, BeautifulSoup]]:
        for number in range(first, _MOST_PAGES):
            page = self._page(f"{url}&page={number}")
            is_last = page.select_one("a.nxt") is None
            yield number, page
            if is_last:
                return

    def _page(self, url: str) -> BeautifulSoup:
        """Discuz! answers 200 for a deleted thread and for a locked board alike."""
        page = parse_html(self._site.get(url).text)
        if message := _text(page, "#messagetext p")[:100]:
            if _DELETED.search(message):
                raise GoneError(f"The forum says: {message}")
            raise UnreadableError(
                f"The forum says: {message} Put a login cookie in {token_variable(url)}."
            )
        return page


def _post(body: Tag, frame: Tag, url: str) -> Post:
    author = _text(frame, ".authi a.xw1") or _text(frame, ".authi a.xi2") or None
    day = _DATE.search(_moment(frame.select_one("[id^=authorposton]")))
    remove(body, _CHROME)
    for code in body.select(".blockcode"):
        # The <li> of each line is never closed, so parsers may nest them.
        for line in code.select("li"):
            line.insert(0, "\n")
        code.string = re.sub(r"\n\s*\n", "\n", code.get_text().replace("\r", "")).strip("\n")
        code.name = "pre"
    body.name = "div"
    date = f"{day[1]}-{day[2]:0>2}-{day[3]:0>2}" if day else None
    return Post(markdown_of(body), author, date, url)


def _moment(element: Tag | None) -> str:
    exact = element and element.select_one("span[title]")
    return str(exact["title"]) if exact else element.get_text() if element else ""


def _text(element: Tag, selector: str) -> str:
    found = element.select_one(selector)
    return " ".join(found.get_text().split()) if found else ""


SOURCE = Discuz

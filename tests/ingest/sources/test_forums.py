"""What every forum and tracker must do, then what is each one's own."""

import json
from dataclasses import dataclass

import pytest

from tests.ingest.stand_ins import discourse, discuz, github, stackexchange
from tests.ingest.stand_ins.server import HANG_UP, Topic, as_html, topics


@dataclass
class Forum:
    service: type
    address: str
    kind: str
    second_page: str
    one_thread: str
    throttled: tuple
    link: str


FORUMS = [
    Forum(
        discourse.Discourse,
        "{url}/c/help/7",
        "",
        "page=1",
        "/t/{}.json",
        discourse.THROTTLED,
        "/t/slug/5",
    ),
    Forum(
        github.GitHub,
        "{url}/maker/tool",
        "github",
        "all&after=3",
        "/{}/comments",
        github.SECONDARY_LIMIT,
        "/issues/5",
    ),
    Forum(
        stackexchange.StackExchange,
        "https://stackoverflow.com/questions/tagged/onnx",
        "",
        "pagesize=100&page=2",
        "{}/answers",
        stackexchange.throttled(1),
        "/questions/5/slug",
    ),
    Forum(
        discuz.Discuz,
        "{url}/forum-2-1.html",
        "",
        "dateline&page=2",
        "tid={}&",
        discuz.BUSY,
        "tid=5",
    ),
]
FIX = "Lower the tile size to 32."


@pytest.fixture
def start(serve, monkeypatch):
    def started(forum, held):
        server = serve(forum.service(held))
        monkeypatch.setattr("ingest.sources.stackexchange.API", server.url)
        kind = ["--kind", forum.kind] if forum.kind else []
        return server, ["ingest", forum.address.format(url=server.url), *kind]

    return started


every_forum = pytest.mark.parametrize("forum", FORUMS, ids=lambda forum: forum.service.__name__)


@every_forum
def test_pages_throttles_changes_and_deletions(forum, start, cli, base):
    held = topics(5)
    held[5].posts += [("other", f"Guess {n}.") for n in range(21)]
    held[5].posts += [("helper", FIX), ("asker", "Thanks, that worked!")]
    server, ingest = start(forum, held)
    server.fail(forum.second_page, forum.throttled)
    server.fail(forum.second_page, (502, {}, b"Bad gateway"))
    server.fail(forum.second_page, HANG_UP)
    run = cli(*ingest)
    assert (run.status, run.out.split(": ")[-1]) == (0, "5 new or changed, 0 removed, 5 held\n")
    first, second = server.asked(forum.second_page)[:2]
    assert second.at - first.at >= 1

    hit = base.search("fault5x")[0]
    assert hit.url.endswith(forum.link) and hit.thread.errors == ("E load: fault5x",)
    solution = hit.thread.solution
    assert (solution.text, solution.author, solution.date) == (FIX, "helper", "2024-05-06")
    assert not base.search("fault1x")[0].thread.solved

    server.recover()
    assert "0 new or changed, 0 removed, 5 held" in cli("sync").out
    assert len(server.requests) - len(server.asked("robots.txt")) == 2

    del held[1]
    held[2].posts.append(("asker", "It works now."))
    assert "1 new or changed, 1 removed, 4 held" in cli("sync").out
    assert base.search("fault2x")[0].thread.solved
    assert base.search("fault1x", mode="keyword") == []


@every_forum
def test_an_outage_loses_nothing_and_the_next_sync_goes_on(forum, start, cli):
    server, ingest = start(forum, topics(5))
    server.fail(forum.second_page, (500, {}, b""), times=99)
    run = cli(*ingest)
    assert run.status == 2 and "HTTP 500" in run.err
    assert "never read to the end" in cli("sources").out
    server.recover()
    assert "5 held" in cli("sync").out
    assert not server.asked(forum.one_thread.format(4)) and not server.asked("5;4")

    server.fail("", as_html("<html>Please log in</html>"), times=99)
    run = cli("sync")
    assert run.status == 2 and "0 removed, 5 held" in run.out


@pytest.mark.parametrize("forum", [FORUMS[0], FORUMS[2], FORUMS[3]], ids=range(3))
def test_the_accepted_reply_is_the_solution(forum, start, cli, base):
    posts = [("asker", "E load: quux"), ("helper", FIX), ("other", "Reinstall.")]
    cli(*start(forum, {1: Topic("Quux", posts, accepted=1)})[1])
    thread = base.search("quux")[0].thread
    assert (thread.solved_by, thread.solution.text) == ("accepted", FIX)


@pytest.mark.parametrize(
    ("forum", "address"),
    [
        (FORUMS[0], "/t/slug/2/7"),
        (FORUMS[1], "/maker/tool/issues/2"),
        (FORUMS[3], "/thread-2-1-1.html"),
    ],
    ids=range(3),
)
def test_one_thread_comes_and_goes(forum, address, start, cli):
    server, (_, _, *kind) = start(forum, topics(3))
    assert "1 held" in cli("ingest", server.url + address, *kind).out
    server.topics.clear()
    assert "1 removed, 0 held" in cli("sync").out


@pytest.mark.parametrize("forum", [FORUMS[0], FORUMS[3]], ids=["discourse", "discuz"])
def test_a_whole_forum_is_known_by_its_front_page(forum, start, cli):
    server, _ = start(forum, topics(4))
    assert "4 held" in cli("ingest", server.url).out
    listed = json.loads(cli("sources", "--json").out)["sources"]
    assert [source["kind"] for source in listed] == [forum.service.__name__.lower()]


def test_a_spent_quota_stops_github_and_sync_resumes_at_that_page(
    start, cli, monkeypatch, empty_home
):
    monkeypatch.setenv("GRAPHMEDIC_TOKEN_127_0_0_1", "s3cret-token")
    monkeypatch.setenv("GITHUB_TOKEN", "only-for-github-com")
    server, ingest = start(FORUMS[1], topics(5))
    server.fail("/2/comments", github.out_of_quota(3000))
    run = cli(*ingest)
    assert run.status == 2 and "wait of 50 min" in run.err and "3 held" in run.out
    assert {r.headers["Authorization"] for r in server.requests} == {"Bearer s3cret-token"}
    server.recover()
    assert "2 new or changed, 0 removed, 5 held" in cli("sync").out
    assert "after=3" in server.requests[0].target
    stored = b"".join(path.read_bytes() for path in empty_home.rglob("*") if path.is_file())
    assert b"s3cret" not in stored and "s3cret" not in run.out + run.err


def test_stack_exchange_backs_off_and_credits(start, cli, base):
    server, ingest = start(FORUMS[2], {1: Topic("a &lt; b", [("asker", "quux"), ("h", FIX)], 1)})
    server.backoff = 1
    cli(*ingest)
    assert server.requests[1].at - server.requests[0].at >= 1
    hit = base.search("quux")[0]
    assert hit.title == "a < b" and hit.thread.solution.author_url.endswith("/users/1/h")
    assert "by h on 2024-05-06 (CC BY-SA 4.0, stackoverflow.com)" in cli("search", "quux").out


def test_discuz_keeps_code_lines_and_a_thread_that_was_locked(start, cli, base):
    code = '<div class="blockcode"><ol><li>if&nbsp;a:<br /><li>&nbsp; &nbsp;b()<br />'
    code += "</ol><em>复制代码</em></div>"
    server, ingest = start(FORUMS[3], {1: Topic("转换失败", [("提问者", f"脚本如下{code}")])})
    cli(*ingest)
    assert base.search("转换失败")[0].thread.question.text == "脚本如下\n\n```\nif a:\n   b()\n```"
    server.fail("viewthread", discuz.message("抱歉，本帖要求阅读权限高于 10 才能浏览"))
    run = cli("sync", "--full")
    assert "0 removed, 1 held" in run.out and "GRAPHMEDIC_TOKEN_127_0_0_1" in run.err

"""`graphmedic slack`: the manifest, and set-ups that it refuses. Its Slack is always a stand-in."""

import json
import socket
from contextlib import closing

import pytest

import app
from assistant.fronts.slack.bot import running_bot
from assistant.fronts.slack.settings import SlackSettings
from tests.assistant.fronts.slack.stand_in import APP_TOKEN, BOT_TOKEN, SECRET, StandIn


@pytest.fixture(autouse=True)
def slack(monkeypatch, tmp_path):
    with closing(StandIn()) as stand_in:
        monkeypatch.setenv("GRAPHMEDIC_HOME", str(tmp_path))
        monkeypatch.setenv("GRAPHMEDIC_SLACK_API_URL", f"{stand_in.url}/api/")
        monkeypatch.setenv("GRAPHMEDIC_SLACK_BOT_TOKEN", BOT_TOKEN)
        monkeypatch.setenv("GRAPHMEDIC_SLACK_APP_TOKEN", APP_TOKEN)
        yield stand_in


@pytest.fixture
def run(capsys):
    def command(*arguments):
        with pytest.raises(SystemExit) as exit:
            app.main(["slack", *arguments])
        return exit.value.code, "".join(capsys.readouterr())

    return command


def test_the_manifest_suits_each_mode(run):
    for_socket = json.loads(run("--manifest")[1])
    assert for_socket["settings"]["socket_mode_enabled"]
    assert for_socket["features"]["app_home"]["messages_tab_enabled"]
    assert "message.im" in for_socket["settings"]["event_subscriptions"]["bot_events"]
    for_http = json.loads(run("--manifest", "--url", "https://bot.test/")[1])["settings"]
    assert not for_http["socket_mode_enabled"]
    assert for_http["interactivity"]["request_url"] == "https://bot.test/slack/events"


@pytest.mark.parametrize(
    ("changes", "arguments", "remedy"),
    [
        ({"BOT_TOKEN": ""}, [], "GRAPHMEDIC_SLACK_BOT_TOKEN"),
        ({"BOT_TOKEN": APP_TOKEN}, [], "xoxb-"),
        ({"BOT_TOKEN": "xoxb-revoked"}, [], "invalid_auth"),
        ({"BOT_TOKEN": "xoxb-revoked\n…"}, [], "copy it again"),
        ({"APP_TOKEN": "xapp-revoked"}, [], "connections:write"),
        ({"API_URL": "ftp://127.0.0.1/api/"}, [], "only to slack.com"),
        ({}, ["--http"], "GRAPHMEDIC_SLACK_SIGNING_SECRET"),
        ({}, ["--channel", "#help"], "channel ID"),
        ({}, ["--manifest", "--http"], "--url"),
    ],
)
def test_a_bad_set_up_names_its_remedy_and_no_secret(run, monkeypatch, changes, arguments, remedy):
    for name, value in changes.items():
        monkeypatch.setenv(f"GRAPHMEDIC_SLACK_{name}", value)
    status, said = run(*arguments)
    assert status == 2 and remedy in said
    assert "revoked" not in said and "stand-in" not in said


def test_a_port_in_use_is_reported(run, monkeypatch):
    monkeypatch.setenv("GRAPHMEDIC_SLACK_SIGNING_SECRET", SECRET)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, said = run("--http", "--port", str(taken.getsockname()[1]))
    assert status == 2 and "--port" in said


def test_a_second_bot_is_refused_and_a_missing_scope_is_named(run, slack, caplog):
    slack.scopes.remove("files:read")
    with running_bot(SlackSettings.load(), signed=False):
        status, said = run()
    assert status == 2 and "Another bot" in said
    assert "lacks files:read" in caplog.text


def test_a_damaged_ledger_is_reported_and_kept(run, tmp_path):
    (tmp_path / "slack").mkdir()
    ledger = tmp_path / "slack" / "ledger.sqlite3"
    ledger.write_text("damaged" * 100)
    status, said = run()
    assert status == 2 and "Move it aside" in said
    assert ledger.read_text() == "damaged" * 100

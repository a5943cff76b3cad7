"""`POST /analyze` and the server's guards. All requests go to the one started here."""

import json
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from occlib.pages.server import MAX_REQUEST_BYTES, listen


@pytest.fixture(scope="module")
def ask(shop, serving):
    pack = shop()
    with serving("--rules", pack, cwd=pack) as url:
        port = urlsplit(url).port

        def ask_(path, body=None, **headers):
            headers = {name: value.format(port=port) for name, value in headers.items()}
            content = json.dumps(body) if isinstance(body, dict) else body
            with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
                connection.request("GET" if body is None else "POST", path, content, headers)
                response = connection.getresponse()
                response.text = response.read().decode()
            return response

        ask_.pack = pack
        yield ask_


def test_analyze_answers_as_explain_does(ask, command):
    text = "It never arrived."
    answer = json.loads(ask("/analyze", {"text": text, "why_not": "joy"}).text)
    printed = command("explain --format json --why-not joy --rules", ask.pack, text).stdout
    assert answer.items() >= json.loads(printed).items()
    assert (answer["label"], answer["evidence"]) == ("distress", "arrived")


def test_analyze_keeps_several_texts_in_order(ask):
    answer = json.loads(ask("/analyze", {"texts": ["It broke \ud83d", None, "It arrived."]}).text)
    assert [each["label"] for each in answer["results"]] == ["distress", "neutral", "joy"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("It broke.", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        pytest.param("[" * 50_000, "not JSON", id="deep"),
        ('["It broke."]', "send a JSON object"),
        ({}, "either `text` or `texts`"),
        ({"text": "a", "texts": []}, "either `text` or `texts`"),
        ({"txt": "a"}, "did you mean `text`"),
        ({"text": 3}, "`text` must be a string"),
        ({"texts": [3]}, "a list of strings"),
        ({"texts": [""] * 1001}, "at most 1,000"),
        ({"text": "a", "why_not": "jyo"}, "did you mean `joy`"),
    ],
)
def test_a_wrong_request_is_told_why(ask, body, message):
    response = ask("/analyze", body)
    assert response.status == 400
    assert message in json.loads(response.text)["error"]


def test_the_size_of_a_request_is_limited(ask):
    body = b'{"text": "a"}'.ljust(MAX_REQUEST_BYTES)
    assert ask("/analyze", body).status == 200
    assert ask("/analyze", body + b" ").status == 413
    assert ask("/analyze", iter([body, b" "])).status == 413  # In chunks, with no length stated.


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://127.0.0.1:{port}"}, 200),
        ({"Host": "localhost:{port}", "Origin": "http://localhost:{port}"}, 200),
        ({"Host": "other.example:{port}", "Origin": "http://other.example:{port}"}, 400),
        ({"Host": "localhost.other.example"}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:{port}0"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_host_and_origin_are_answered(ask, headers, status):
    assert ask("/state", **headers).status == status
    assert ask("/analyze", {"text": "It broke."}, **headers).status == status


@pytest.mark.parametrize("path", ["/rules.occ", "/../shop/rules.occ", "/%2e%2e/shop/rules.occ"])
def test_no_file_is_served(ask, path):
    assert ask(path).status == 404


def test_the_page_may_load_only_its_own_assets(ask):
    policy = ask("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert "frame-ancestors 'none'" in policy


def test_it_listens_on_loopback_alone():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_port_that_is_taken(command):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        errors = command("serve --port", ours.getsockname()[1], status=2).stderr
    assert "give another --port" in errors


def test_a_missing_extra_gives_the_command(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert 'pip install ".[serve]"' in command("serve --port 0", status=2).stderr

"""The web application of `occlib serve`. It has no route that takes a path or writes anything."""

import json
import os
import socket
from collections.abc import Awaitable, Callable
from secrets import token_hex
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from occlib.analyzer import Analyzer
from occlib.authoring.why_not import why_not
from occlib.errors import InputError, suggest
from occlib.pages.live import page_html, reading_parts, state_parts
from occlib.pages.parts import script, styles
from occlib.pages.workbench import Workbench
from occlib.render.lines import Json
from occlib.render.trace_json import trace_json
from occlib.render.why_not_json import why_not_json
from occlib.render.wording import one_line
from occlib.result import Result

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 100_000
MAX_REQUEST_TEXTS = 1_000

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_KINDS = {str: "a string", list: "a list of strings", int: "a whole number"}

_Endpoint = Callable[[Request], Awaitable[Response]]


def listen(port: int) -> socket.socket:
    """Take a port of the loopback address, or any free one for 0."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise InputError(
            f"cannot listen on port {port}: {reason}; give another --port, or 0 for any"
        ) from error


def serve(bench: Workbench, listener: socket.socket) -> None:
    """Answer requests, and watch the pack, until the process is told to stop."""
    config = uvicorn.Config(
        application(bench),
        headers=list(_HEADERS.items()),
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
    )
    with bench.watching():
        uvicorn.Server(config).run([listener])


def application(bench: Workbench) -> Starlette:
    """Return the routes, behind their guards."""
    run = token_hex(4)  # So that a page left open notices a new server.

    def state(request: Request) -> Response:
        now = bench.state
        if request.query_params.get("seen") == (version := f"{run}-{now.number}"):
            return Response(status_code=204)
        return _json({"version": version, **state_parts(bench, now)})

    def reading(body: Json) -> Json:
        text, target, event = body.get("text") or "", body.get("why_not"), body.get("event")
        return reading_parts(bench.state.analyzer, text, target, event)

    def analyze(body: Json) -> Json:
        return _analyze(bench.state.analyzer, body)

    return Starlette(
        routes=[
            Route("/", lambda _: HTMLResponse(page_html(bench))),
            Route("/live.css", lambda _: Response(styles("live"), media_type="text/css")),
            Route("/live.js", lambda _: Response(script("live"), media_type="text/javascript")),
            Route("/state", state),
            Route("/reading", _posted(reading, text=str, why_not=str, event=int), methods=["POST"]),
            Route(
                "/analyze", _posted(analyze, text=str, texts=list, why_not=str), methods=["POST"]
            ),
        ],
        middleware=[
            # Another site's name can be pointed at this machine, and would then be its own origin.
            Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"]),
            Middleware(_own_origin_only),
        ],
        max_body_size=MAX_REQUEST_BYTES,
    )


def _own_origin_only(app: ASGIApp) -> ASGIApp:
    """Refuse what another site's page sends. Other programs send no `Origin`."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        is_own = all(each == f"http://{headers['host']}" for each in headers.getlist("origin"))
        await (app if is_own else PlainTextResponse("Invalid origin header", 403))(
            scope, receive, send
        )

    return guarded


def _analyze(analyzer: Analyzer, body: Json) -> Json:
    def answer(result: Result) -> Json:
        found: Json = {"pack": result.pack, "rule": result.rule, "evidence": result.evidence}
        if (target := body.get("why_not")) is not None:
            found["why_not"] = why_not_json(why_not(analyzer, result, target))
        return trace_json(result.trace) | found

    text, texts = body.get("text"), body.get("texts")
    if (text is None) == (texts is None):
        raise InputError("give either `text` or `texts`")
    if texts is None:
        return answer(analyzer(text))
    if not all(isinstance(each, str | None) for each in texts):
        raise InputError(f"`texts` must be {_KINDS[list]}")
    if len(texts) > MAX_REQUEST_TEXTS:
        raise InputError(f"send at most {MAX_REQUEST_TEXTS:,} texts at a time")
    return {"results": list(map(answer, analyzer.pipe(texts)))}


def _posted(answer: Callable[[Json], Json], **kinds: type) -> _Endpoint:
    """Make an endpoint that takes a JSON object with some of the keys in `kinds`."""

    async def endpoint(request: Request) -> Response:
        try:
            body = _read_object(await request.body(), kinds)
            return _json(await run_in_threadpool(answer, body))
        except InputError as error:
            return _json({"error": str(error)}, 400)
        except ClientDisconnect:
            return Response(status_code=400)

    return endpoint


def _read_object(content: bytes, kinds: dict[str, type]) -> Json:
    try:
        body = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the request is not JSON: {error}") from error
    if not isinstance(body, dict):
        raise InputError('send a JSON object, such as {"text": "I passed."}')
    for key, value in body.items():
        if key not in kinds:
            raise InputError(f"there is no key `{one_line(key, 40)}`: {suggest(key, kinds)}")
        if value is not None and type(value) is not kinds[key]:
            raise InputError(f"`{key}` must be {_KINDS[kinds[key]]}")
    return body


def _json(value: Any, status: int = 200) -> Response:
    # Starlette's own JSON is not escaped to ASCII, and so fails on a lone surrogate.
    return Response(json.dumps(value), status, media_type="application/json")

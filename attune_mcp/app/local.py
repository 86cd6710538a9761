"""`attune ui`: the app on loopback. Here a click is the person's own, so it may also confirm and undo."""

import hmac
import secrets
import socket
import webbrowser
from typing import Any

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from attune_mcp.app import build
from attune_mcp.app.actions import Action
from attune_mcp.operations import upkeep
from attune_mcp.operations.call import Call
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.tools import calls
from attune_mcp.tools.calls import Answer
from attune_mcp.tools.table import TOOLS

_HEADERS = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}


class LastRun(msgspec.Struct):
    port: int = 0


class Asked(msgspec.Struct):
    name: str
    arguments: dict[str, Any] = {}
    project: str = ""  # its folder, if not where `attune ui` was started


class LocalApp:
    def __init__(self, call: Call, listener: socket.socket) -> None:
        self._actions = {action.name: action for action in Action.__subclasses__()}
        self._call = call
        self._listener = listener
        self._token = secrets.token_urlsafe(24)
        port = listener.getsockname()[1]
        self._hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
        self.address = f"http://{self._hosts[0]}/?token={self._token}"

    def _refusal(self, request: Request, token: str) -> Response | None:
        host = request.headers.get("host")
        if host not in self._hosts or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("Only this machine's own page may call.", 403, _HEADERS)
        if not hmac.compare_digest(token.encode(), self._token.encode()):
            return PlainTextResponse("Open the address that `attune ui` printed.", 401, _HEADERS)
        return None

    async def _page(self, request: Request) -> Response:
        headers = _HEADERS | {"Content-Security-Policy": build.content_policy()}
        return self._refusal(request, request.query_params.get("token", "")) or HTMLResponse(
            build.app_html(), headers=headers
        )

    def _perform(self, asked: Asked) -> Answer:
        call = self._call._replace(folder=asked.project or self._call.folder)
        if asked.name in TOOLS:
            return calls.answer(call, TOOLS[asked.name], asked.arguments)
        if asked.name not in self._actions:
            return Answer("There is no such action.", is_error=True)
        try:
            with calls.taking_turn(call):
                result = msgspec.convert(asked.arguments, self._actions[asked.name]).run(call)
                return Answer(msgspec.json.encode(result).decode())
        except (AttuneError, msgspec.ValidationError) as error:
            return Answer(str(error), is_error=True)
        except OSError as error:
            return Answer(f"A file could not be used ({describe(error)}).", is_error=True)

    async def _act(self, request: Request) -> Response:
        if refusal := self._refusal(request, request.headers.get("authorization", "").removeprefix("Bearer ")):
            return refusal
        length = request.headers.get("content-length", "")
        if not length.isdecimal() or int(length) > limits.REQUEST_BYTES:
            return PlainTextResponse(
                f"The body must state a length of at most {limits.REQUEST_BYTES:,} bytes.", 413, _HEADERS
            )
        try:
            asked = msgspec.json.decode(await request.body(), type=Asked)
        except (ValueError, RecursionError):
            return PlainTextResponse("The body must be JSON with a name and arguments.", 400, _HEADERS)
        self._call.store.last_deliberate = ""
        answer = self._perform(asked)
        change = self._call.store.last_deliberate
        upkeep.tidy(self._call)
        body = {"text": answer.text, "isError": answer.is_error, "structured": answer.structured, "change": change}
        return JSONResponse(body, headers=_HEADERS)

    def run(self, *, open_browser: bool) -> None:
        app = Starlette(routes=[Route("/", self._page), Route("/act", self._act, methods=["POST"])])
        if open_browser:
            webbrowser.open(self.address)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", lifespan="off")).run([self._listener])

"""`attune serve --http`: Streamable HTTP, always behind a bearer token."""

import hmac
import socket
from collections.abc import Sequence

import uvicorn
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from attune_mcp.operations.call import Call
from attune_mcp.server.server import build_server
from attune_mcp.taste import limits

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")


def _behind_token(app: ASGIApp, token: str) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(given.strip().encode(), token.encode()):
                refusal = PlainTextResponse("A bearer token is required.", 401, {"WWW-Authenticate": "Bearer"})
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guarded


def serve_http(start: Call, listener: socket.socket, token: str, other_hosts: Sequence[str]) -> None:
    hosts = [f"{name}{port}" for name in (*_LOOPBACK, *other_hosts) for port in ("", ":*")]
    origins = [f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts]
    security = TransportSecuritySettings(
        enable_dns_rebinding_protection=True, allowed_hosts=hosts, allowed_origins=origins
    )
    app = build_server(start).streamable_http_app(
        transport_security=security, max_request_body_size=limits.REQUEST_BYTES
    )
    config = uvicorn.Config(_behind_token(app, token), log_level="warning", ws="none", timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])

"""Between calls: do the deferred upkeep, and tell subscribers of changes that any process made."""

from contextlib import suppress
from typing import Any

import anyio
import mcp_types as types
from mcp.server import ServerRequestContext
from mcp.server.session import ServerSession
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ResourceUpdated

from attune_mcp.operations import upkeep
from attune_mcp.operations.call import Call
from attune_mcp.server.workers import Workers
from attune_mcp.taste.errors import AttuneError
from attune_mcp.tools import resources

_SECONDS = 0.5
_WATCHED = (resources.PROFILE, resources.MARKER, *resources.PAGES)


def tidy(call: Call) -> None:
    with call.attune.turn:
        upkeep.tidy(call)


class Watcher:
    def __init__(self, call: Call, workers: Workers) -> None:
        self._call = call
        self._workers = workers
        self._bus = InMemorySubscriptionBus()
        self._subscribers: dict[tuple[str, str], ServerSession] = {}
        self.listen = ListenHandler(self._bus)

    @staticmethod
    def _key(context: ServerRequestContext[Any, Any], uri: str) -> tuple[str, str]:
        return context.request.headers.get("mcp-session-id", "") if context.request else "", uri

    async def subscribe(
        self, context: ServerRequestContext[Any, Any], params: types.SubscribeRequestParams
    ) -> types.EmptyResult:
        """For clients of the handshake era. Later ones open a listen stream."""
        if params.uri in _WATCHED:
            self._subscribers[self._key(context, params.uri)] = context.session
        return types.EmptyResult()

    async def unsubscribe(
        self, context: ServerRequestContext[Any, Any], params: types.UnsubscribeRequestParams
    ) -> types.EmptyResult:
        self._subscribers.pop(self._key(context, params.uri), None)
        return types.EmptyResult()

    def _marker(self) -> str:
        with suppress(AttuneError, OSError):
            return self._call.store.marker()
        return ""

    async def run(self) -> None:
        seen = self._marker()
        while True:
            await anyio.sleep(_SECONDS)
            await self._workers.run("upkeep", self._call, tidy)
            if (now := self._marker()) == seen:
                continue
            seen = now
            for uri in _WATCHED:
                await self._bus.publish(ResourceUpdated(uri=uri))
            for key, session in list(self._subscribers.items()):
                try:
                    await session.send_resource_updated(key[1])
                except (anyio.ClosedResourceError, anyio.BrokenResourceError):
                    self._subscribers.pop(key, None)

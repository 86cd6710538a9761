"""Do each call's work in a thread, so that the server goes on answering."""

import threading
from collections.abc import Callable
from typing import TypeVar

import anyio

from attune_mcp.operations.call import Call

Result = TypeVar("Result")

_THREADS_IN_A_LANE = 8


class Workers:
    """Each kind of call has a lane of its own, so that waiting writes and long checks leave threads for reads."""

    def __init__(self) -> None:
        self._lanes: dict[str, anyio.CapacityLimiter] = {}

    async def run(self, lane: str, call: Call, work: Callable[[Call], Result]) -> Result:
        if lane not in self._lanes:
            self._lanes[lane] = anyio.CapacityLimiter(_THREADS_IN_A_LANE)
        unwanted = threading.Event()
        try:
            cancellable = call._replace(is_cancelled=unwanted.is_set)
            return await anyio.to_thread.run_sync(work, cancellable, abandon_on_cancel=True, limiter=self._lanes[lane])
        finally:
            unwanted.set()

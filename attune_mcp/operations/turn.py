"""Calls in one process take turns with the profile in memory, and step aside for anything slow."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Cancelled(Exception):
    """The caller no longer wants the answer. Nothing is written after this."""


class Turn:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._holder: int | None = None

    def __enter__(self) -> None:
        self._lock.acquire()
        self._holder = threading.get_ident()

    def __exit__(self, *_: object) -> None:
        self._holder = None
        self._lock.release()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Let other calls go on. The work inside must touch nothing that they change."""
        if self._holder != threading.get_ident():  # a command or a hook has its process to itself
            yield
            return
        self.__exit__()
        try:
            yield
        finally:
            self.__enter__()

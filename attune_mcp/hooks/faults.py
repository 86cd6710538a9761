"""A hook never fails aloud, so its last fault is kept for `doctor`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from attune_mcp.operations.call import Call
from attune_mcp.store.scratch import Scratch
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.text import visible


class Fault(msgspec.Struct):
    at: float
    event: str
    cause: str


def faults(call: Call) -> Scratch[Fault]:
    return call.store.scratch("sessions/faults", Fault)


def _cause(error: BaseException) -> str:
    """Other libraries' messages could quote a file, so only their kind is kept."""
    if isinstance(error, AttuneError):
        return error.cause
    return describe(error) if isinstance(error, OSError) else type(error).__name__


@contextmanager
def reporting(call: Call, event: str) -> Iterator[None]:
    try:
        yield
    except BaseException as error:  # a panic in a compiled parser is no Exception
        with suppress(OSError):
            faults(call).put("last", Fault(call.attune.clock(), visible(event)[:40], _cause(error)))

"""Record what became of a piece of work, for the bandit and the trend."""

from contextlib import suppress
from typing import Literal

from attune_mcp.operations.call import Call
from attune_mcp.taste import bandit
from attune_mcp.taste.rewards import Outcome


def note_signal(
    call: Call, signal: Outcome, ref: str = "", distance: float = 0.0, edit: str = "", *, durable: bool = True
) -> None:
    """It waits to be rolled into the log with the next event, or when the person next looks."""
    served = bandit.SERVED_BY_REF.get(ref or call.last_ref()) if call.settings.bandit_enabled else None
    call.stop_if_cancelled()
    at = call.attune.clock()
    call.store.signals.add(at, signal, served or bandit.NO_ARM, round(distance, 3), edit, durable=durable)


def note_catch(call: Call, outcome: Literal["caught", "fixed"]) -> None:
    """A count must never cost the person a check, so a disk that refuses it is passed over."""
    with suppress(OSError):
        call.store.signals.add(call.attune.clock(), outcome, bandit.NO_ARM, 0.0, "", durable=False)

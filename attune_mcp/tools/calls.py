"""Call a tool, and turn whatever comes of it into an answer."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import msgspec

from attune_mcp.operations import upkeep
from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError, OffError, describe
from attune_mcp.tools.schemas import parse
from attune_mcp.tools.table import CheckDraft, ReadProfile, Tool
from attune_mcp.tools.wording.axes import acknowledgment_in_words

# Being switched off is no fault of these calls, and an error would make a model try again.
_OPENINGS_WHEN_OFF: dict[type[Tool], str] = {ReadProfile: "", CheckDraft: "UNCHECKED: "}


class Answer(NamedTuple):
    text: str
    is_error: bool = False
    structured: dict[str, Any] | None = None


@contextmanager
def taking_turn(call: Call) -> Iterator[None]:
    with call.attune.turn, call.store.look:
        call.stop_if_cancelled()
        upkeep.catch_up(call)
        yield


def question_for(call: Call, tool: type[Tool], arguments: dict[str, Any]) -> str:
    """What to ask the person first. A call that would fail asks nothing."""
    with suppress(AttuneError, OSError), taking_turn(call):
        return parse(tool, arguments).question(call)
    return ""


def answer(call: Call, tool: type[Tool], arguments: dict[str, Any]) -> Answer:
    try:
        with taking_turn(call):
            result = parse(tool, arguments).run(call)
    except AttuneError as error:
        if isinstance(error, OffError) and tool in _OPENINGS_WHEN_OFF:
            return Answer(_OPENINGS_WHEN_OFF[tool] + error.cause)
        return Answer(str(error), is_error=True)
    except OSError as error:
        cause = f"A file could not be used ({describe(error)}). `attune doctor` says more. Nothing changed."
        return Answer(cause, is_error=True)
    if isinstance(result, str):
        return Answer(result)
    return Answer(acknowledgment_in_words(result), result.status == "failed", msgspec.to_builtins(result))

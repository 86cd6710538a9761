"""Ask the person, through the host, before a call that only they may allow."""

from typing import Any

import mcp_types as types
from mcp import MCPError
from mcp.server import ServerRequestContext

from attune_mcp.taste.text import digest

# A form with no fields may be accepted with nobody looking, so this one has a field.
_FORM = {"type": "object", "properties": {"agree": {"type": "boolean", "title": "Yes"}}, "required": ["agree"]}
_FORMS_NEEDED = types.ClientCapabilities(
    elicitation=types.ElicitationCapability(form=types.FormElicitationCapability())
)
_ASKS_BY_RETRY_FROM = "2026-07-28"


def can_ask(context: ServerRequestContext[Any, Any]) -> bool:
    return context.session.check_client_capability(_FORMS_NEEDED)


def _is_yes(reply: object) -> bool:
    return (
        isinstance(reply, types.ElicitResult)
        and reply.action == "accept"
        and bool((reply.content or {}).get("agree", True))
    )


async def ask(
    context: ServerRequestContext[Any, Any], params: types.CallToolRequestParams, question: str
) -> bool | types.InputRequiredResult:
    """The person's answer, or the result that makes a newer client ask them and call again."""
    if context.protocol_version < _ASKS_BY_RETRY_FROM:
        try:
            return _is_yes(await context.session.elicit_form(question, _FORM, context.request_id))
        except MCPError:
            return False
    # The state ties the answer to this very question, in case the rule changed while they were reading it.
    if params.request_state == digest(question):
        return _is_yes((params.input_responses or {}).get("consent"))
    request = types.ElicitRequest(params=types.ElicitRequestFormParams(message=question, requested_schema=_FORM))
    return types.InputRequiredResult(input_requests={"consent": request}, request_state=digest(question))

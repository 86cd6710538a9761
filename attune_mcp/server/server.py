"""The MCP server: what it lists, and how it answers."""

import logging
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from typing import Any

import anyio
import mcp_types as types
from mcp import MCPError
from mcp.server import Server, ServerRequestContext
from mcp.server.apps import APP_MIME_TYPE, EXTENSION_ID

from attune_mcp import __version__
from attune_mcp.operations.call import Call
from attune_mcp.operations.turn import Cancelled
from attune_mcp.server import consent
from attune_mcp.server.guidance import INSTRUCTIONS, PROMPTS
from attune_mcp.server.watcher import Watcher, tidy
from attune_mcp.server.workers import Workers
from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import visible
from attune_mcp.tools import calls, resources, schemas
from attune_mcp.tools.table import TOOLS, EditRule, Tool

APP = "ui://attune/app.html"
_META: dict[str, dict[str, Any]] = {
    "read_profile": {"anthropic/alwaysLoad": True},
    "start_onboarding": {"ui": {"resourceUri": APP}},
}
_SWITCH_SECONDS = 0.0005  # how long a busy check may keep the interpreter from a ping or a read
Context = ServerRequestContext[Any, Any]


@cache
def tool_list() -> list[types.Tool]:
    return [
        types.Tool(
            name=name,
            title=tool.title,
            description=schemas.description(tool),
            input_schema=schemas.input_schema(tool),
            annotations=types.ToolAnnotations(
                read_only_hint=tool.effect == "reads",
                destructive_hint=None if tool.effect == "reads" else tool.effect == "replaces",
                idempotent_hint=None if tool.effect == "reads" else tool.effect != "adds",
                open_world_hint=False,
            ),
            _meta=_META.get(name),
        )
        for name, tool in TOOLS.items()
    ]


async def _list_tools(_context: Context, _params: object) -> types.ListToolsResult:
    return types.ListToolsResult(tools=tool_list())


async def _list_resources(_context: Context, _params: object) -> types.ListResourcesResult:
    listed = [
        (resources.PROFILE, "profile", "Axes, rules and trends", resources.JSON),
        *((uri, f"taste-{name}", f"The {name} page", resources.MARKDOWN) for uri, name in resources.PAGES.items()),
        (resources.CONVENTIONS, "conventions", "The ready-made checks that a rule can name", resources.MARKDOWN),
        (resources.MARKER, "marker", "A value that changes whenever the profile does", resources.JSON),
        (APP, "app", "The onboarding and profile app", APP_MIME_TYPE),
    ]
    return types.ListResourcesResult(
        resources=[
            types.Resource(uri=uri, name=name, description=about, mime_type=kind) for uri, name, about, kind in listed
        ]
    )


async def _list_templates(_context: Context, _params: object) -> types.ListResourceTemplatesResult:
    about = "Whether a URL, in base64url, is usable. Nothing is fetched."
    template = types.ResourceTemplate(uri_template=resources.URL_CHECK + "{encoded}", name="url", description=about)
    return types.ListResourceTemplatesResult(resource_templates=[template])


async def _list_prompts(_context: Context, _params: object) -> types.ListPromptsResult:
    argument = types.PromptArgument(name="dimension", description=", ".join(DIMENSIONS), required=False)
    return types.ListPromptsResult(
        prompts=[
            types.Prompt(name=name, description=about, arguments=[argument]) for name, (about, _) in PROMPTS.items()
        ]
    )


async def _get_prompt(_context: Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
    dimension = (params.arguments or {}).get("dimension", "")
    if params.name not in PROMPTS or dimension not in ("", *DIMENSIONS):
        raise MCPError(types.INVALID_PARAMS, f"Prompts: {', '.join(PROMPTS)}. Dimensions: {', '.join(DIMENSIONS)}.")
    about, text = PROMPTS[params.name]
    content = types.TextContent(type="text", text=text.format(for_dimension=dimension and f" for {dimension}"))
    return types.GetPromptResult(description=about, messages=[types.PromptMessage(role="user", content=content)])


def _answer(call: Call, tool: type[Tool], arguments: dict[str, Any]) -> types.CallToolResult:
    try:
        answer = calls.answer(call, tool, arguments)
    except Cancelled:
        raise
    except Exception as error:
        # Only the kind is logged: a message or traceback could quote the user's text.
        logging.getLogger(__name__).error("%s failed with %s", tool.name, type(error).__name__)
        fault = f"Attune hit a fault of its own ({type(error).__name__}). `attune events` shows what was kept."
        answer = calls.Answer(fault, is_error=True)
    content: list[types.ContentBlock] = [types.TextContent(type="text", text=answer.text)]
    if answer.structured is None:
        return types.CallToolResult(content=content, is_error=answer.is_error)
    return types.CallToolResult(content=content, is_error=answer.is_error, structured_content=answer.structured)


def _resource(call: Call, uri: str) -> tuple[str, str] | None:
    if uri == APP:
        from attune_mcp.app.build import app_html

        return app_html(), APP_MIME_TYPE
    with calls.taking_turn(call):
        return resources.read_resource(call, uri)


def build_server(start: Call) -> Server[Any]:
    """`start` holds what every call shares: the data folder, and the folder that the host works in."""
    start = start._replace(speaker="assistant", conversation=os.urandom(4).hex())
    workers = Workers()
    watcher = Watcher(start, workers)

    async def call_tool(
        context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        if (tool := TOOLS.get(params.name)) is None:
            raise MCPError(types.INVALID_PARAMS, f"Unknown tool. The tools are: {', '.join(TOOLS)}.")
        client, arguments = context.session.client_params, params.arguments or {}
        call = start._replace(client=visible(client.client_info.name)[:60] if client else "unnamed client")
        if tool is EditRule and consent.can_ask(context):
            question = await workers.run(tool.name, call, partial(calls.question_for, tool=tool, arguments=arguments))
            reply = await consent.ask(context, params, question) if question else False
            if isinstance(reply, types.InputRequiredResult):
                return reply
            call = call._replace(person_agreed=reply)
        return await workers.run(tool.name, call, partial(_answer, tool=tool, arguments=arguments))

    async def read_resource(_context: Context, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        try:
            found = await workers.run("resources", start, partial(_resource, uri=params.uri))
        except AttuneError as error:
            raise MCPError(types.INTERNAL_ERROR, error.cause) from None
        if found is None:
            raise MCPError(types.INVALID_PARAMS, "There is no such resource. resources/list names them.")
        return types.ReadResourceResult(
            contents=[types.TextResourceContents(uri=params.uri, text=found[0], mime_type=found[1])]
        )

    @asynccontextmanager
    async def lifespan(_server: Server[Any]) -> AsyncIterator[None]:
        sys.setswitchinterval(_SWITCH_SECONDS)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(watcher.run)
            try:
                yield
            finally:
                tasks.cancel_scope.cancel()
                tidy(start)

    server: Server[Any] = Server(
        "attune",
        title="Attune",
        version=__version__,
        instructions=INSTRUCTIONS,
        lifespan=lifespan,
        on_list_tools=_list_tools,
        on_call_tool=call_tool,
        on_list_resources=_list_resources,
        on_list_resource_templates=_list_templates,
        on_read_resource=read_resource,
        on_subscribe_resource=watcher.subscribe,
        on_unsubscribe_resource=watcher.unsubscribe,
        on_subscriptions_listen=watcher.listen,
        on_list_prompts=_list_prompts,
        on_get_prompt=_get_prompt,
    )
    server.middleware.clear()  # the SDK's default is OpenTelemetry tracing
    server.extensions[EXTENSION_ID] = {}
    return server

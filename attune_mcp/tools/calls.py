"""Describe a tool's arguments as a flat schema, and call a tool with arguments as clients really send them."""

import json
import re
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import msgspec

from attune_mcp.operations.attune import Attune
from attune_mcp.taste.axes import table
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.rules import Source
from attune_mcp.tools.table import TOOLS, Tool

Schema = dict[str, Any]


class Answer(NamedTuple):
    text: str
    is_error: bool = False
    structured: Schema | None = None


def _flat(schema: Schema, definitions: Schema, name: str = "") -> Schema:
    """No $ref, no union with null and a type on every property: several hosts reject anything else."""
    if options := schema.get("anyOf"):
        schema = {**schema, **next(option for option in options if option.get("type") != "null")}
    if reference := schema.get("$ref"):
        schema = definitions[reference.rpartition("/")[2]]
    flat = {key: value for key, value in schema.items() if key not in ("anyOf", "default", "title") and value != []}
    if name == "axis":
        flat["enum"] = list(table())
    if "enum" in flat:
        flat["type"] = "string"
    if "items" in flat:
        flat["items"] = _flat(flat["items"], definitions)
    if "properties" in flat:
        flat.pop("description", None)
        flat["properties"] = {key: _flat(value, definitions, key) for key, value in flat["properties"].items()}
    return flat


@cache
def input_schema(tool: type[Tool]) -> Schema:
    schema = msgspec.json.schema(tool)
    return _flat(schema, schema["$defs"])


def description(tool: type[Tool]) -> str:
    return " ".join((tool.__doc__ or "").split())


def _explain(error: msgspec.ValidationError, tool: type[Tool]) -> AttuneError:
    """Say what is allowed at the place of the error, without repeating what was sent."""
    cause, _, place = str(error).partition(" - at `$")
    schema = input_schema(tool)
    for step in re.findall(r"\w+", place):
        schema = schema.get("items", schema) if step.isdigit() else schema["properties"].get(step, schema)
    if cause.startswith("Invalid enum value"):
        cause = f"Use one of: {', '.join(schema.get('enum', ()))}"
    elif "unknown field" in cause:
        cause = (
            f"Unknown argument {cause[cause.index('`') :][:60]}; the arguments are: {', '.join(schema['properties'])}"
        )
    where = f" at {place.strip('.`')}" if place else ""
    return AttuneError(f"Bad arguments{where}. {cause.replace(' | null', '')}. Call {tool.name} again.")


def _parse(tool: type[Tool], arguments: Schema) -> Tool:
    properties = input_schema(tool)["properties"]
    given = {name: value for name, value in arguments.items() if value is not None or name not in properties}
    for name, value in given.items():
        if isinstance(value, str) and properties.get(name, {}).get("type") in ("array", "object"):
            with suppress(ValueError, RecursionError):  # some hosts send a list as its JSON text
                given[name] = json.loads(value)
    try:
        return msgspec.convert(given, tool, strict=False)
    except msgspec.ValidationError as error:
        raise _explain(error, tool) from None
    except UnicodeError:
        raise AttuneError("An argument is not valid Unicode text. Send it again.") from None


def call(attune: Attune, name: str, arguments: Schema, speaker: Source = "assistant") -> Answer:
    try:
        if name not in TOOLS:
            raise AttuneError(f"Unknown tool. The tools are: {', '.join(TOOLS)}.")
        result = _parse(TOOLS[name], arguments).run(attune, speaker)
    except AttuneError as error:
        return Answer(str(error), is_error=True)
    except OSError as error:
        return Answer(
            f"A file could not be used ({describe(error)}). `attune doctor` says more. Nothing changed.", is_error=True
        )
    if isinstance(result, str):
        return Answer(result)
    return Answer(result.in_words(), result.status == "failed", msgspec.to_builtins(result))

"""Describe a tool's arguments as a flat schema, and read arguments as clients really send them."""

import json
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import ValidationError

from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import visible
from attune_mcp.tools.table import Tool

Schema = dict[str, Any]


def _flat(schema: Schema, definitions: Schema, name: str = "") -> Schema:
    """No $ref, no union with null and a type on every property: several hosts reject anything else."""
    if options := schema.get("anyOf"):
        schema = {**schema, **next(option for option in options if option.get("type") != "null")}
    if reference := schema.get("$ref"):
        schema = definitions[reference.rpartition("/")[2]]
    flat = {key: value for key, value in schema.items() if key not in ("anyOf", "default", "title", "$defs")}
    if name == "axis":
        flat["enum"] = list(AXES)
    if "items" in flat:
        flat["items"] = _flat(flat["items"], definitions)
    if "properties" in flat:
        flat.pop("description", None)
        flat["properties"] = {key: _flat(value, definitions, key) for key, value in flat["properties"].items()}
    return flat


@cache
def input_schema(tool: type[Tool]) -> Schema:
    schema = tool.model_json_schema()
    return _flat(schema, schema.get("$defs", {}))


def description(tool: type[Tool]) -> str:
    return " ".join((tool.__doc__ or "").split())


def _explained(error: ValidationError, tool: type[Tool]) -> AttuneError:
    """Say what is allowed at the place of each fault, without repeating what was sent."""
    causes = []
    for fault in error.errors()[:3]:
        *above, last = fault["loc"] or ("",)
        around = input_schema(tool)
        for step in above:
            around = around["items"] if isinstance(step, int) else around["properties"][step]
        place = visible(".".join(map(str, fault["loc"])))[:60]
        if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            causes.append(f"Unknown argument `{place}`; the arguments are: {', '.join(around['properties'])}")
        elif fault["type"] == "missing":
            causes.append(f"`{place}` is required")
        elif fault["type"] == "literal_error":
            allowed = around["items"] if isinstance(last, int) else around["properties"][last]
            causes.append(f"For `{place}`, use one of: {', '.join(allowed['enum'])}")
        else:
            causes.append(f"`{place}`: {fault['msg']}")
    return AttuneError(f"Bad arguments. {'. '.join(causes)}. Call {tool.name} again.")


def parse(tool: type[Tool], arguments: Schema) -> Tool:
    properties = input_schema(tool)["properties"]
    given = {name: value for name, value in arguments.items() if value is not None or name not in properties}
    for name, value in given.items():
        if isinstance(value, str) and properties.get(name, {}).get("type") in ("array", "object"):
            with suppress(ValueError, RecursionError):  # some hosts send a list as its JSON text
                given[name] = json.loads(value)
    try:
        json.dumps(given, ensure_ascii=False).encode()  # JSON can carry half of a surrogate pair
        return tool.model_validate(given)
    except ValidationError as error:
        raise _explained(error, tool) from None
    except UnicodeError:
        raise AttuneError("An argument is not valid Unicode text. Send it again.") from None

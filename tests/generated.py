"""The files that are written from the code. `make generate` refreshes them, and a test fails when one is stale."""

import json

from attune_mcp import __version__
from attune_mcp.app import build
from attune_mcp.checks.catalogue import conventions
from attune_mcp.cli.arguments import COMMANDS, build_parser
from attune_mcp.formats.package import Package
from attune_mcp.formats.schemas import schema_of
from attune_mcp.hooks.hosts import hosts
from attune_mcp.install.edits import SKILL
from attune_mcp.install.installer import wanted_hooks
from attune_mcp.server.guidance import PROMPTS
from attune_mcp.server.server import tool_list
from attune_mcp.store.settings import SettingsDocument
from attune_mcp.taste.axis_table import AXES
from attune_mcp.tools.wording.catalogue import catalogue_in_words
from tests.support import ROOT, write

SUMMARY = "One local, living profile of your taste for every AI assistant."
MAKER = {"name": "The Attune maintainers"}
NOTICE = "<!-- Written by `make generate`. -->"
PLUGIN = "manifests/claude-code/plugin"


def manifests():
    about = {"name": "attune", "version": __version__, "description": SUMMARY}
    entry_point = "attune_mcp/__main__.py"
    launch = {"command": "uv", "args": ["run", "--directory", "${__dirname}", "attune-mcp"]}
    return {
        "manifests/tools.json": {"tools": [tool.model_dump(by_alias=True, exclude_none=True) for tool in tool_list()]},
        "manifests/settings.schema.json": schema_of(SettingsDocument),
        "manifests/package.schema.json": schema_of(Package),
        "manifests/app-attestation.json": build.attestation(),
        "attune_mcp/app/attestation.json": build.attestation(),
        "manifests/server.json": {
            "$schema": "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
            **about,
            "name": "local.unpublished/attune",
            "title": "Attune",
        },
        "manifests/mcpb/manifest.json": {
            "manifest_version": "0.4",
            **about,
            "display_name": "Attune",
            "author": MAKER,
            "license": "MIT",
            "server": {"type": "uv", "entry_point": entry_point, "mcp_config": launch},
            "tools": [{"name": tool.name, "description": tool.title} for tool in tool_list()],
            "prompts": [
                {"name": name, "description": about, "arguments": ["dimension"], "text": text.format(for_dimension="")}
                for name, (about, text) in PROMPTS.items()
            ],
            "compatibility": {"runtimes": {"python": ">=3.11"}},
        },
        "manifests/claude-code/.claude-plugin/marketplace.json": {
            "name": "attune",
            "owner": MAKER,
            "metadata": {"description": SUMMARY},
            "plugins": [{**about, "source": "./plugin"}],
        },
        f"{PLUGIN}/.claude-plugin/plugin.json": {**about, "author": MAKER, "license": "MIT"},
        f"{PLUGIN}/.mcp.json": {"mcpServers": {"attune": {"command": "attune-mcp"}}},
        f"{PLUGIN}/hooks/hooks.json": {
            "hooks": {event: [entry] for event, entry in wanted_hooks(hosts()["claude-code"], "attune hook").items()}
        },
    }


def markdown_table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines)


def shape(schema, name=""):
    if "enum" in schema:
        return "an [axis](#axes)" if name == "axis" else ", ".join(f"`{value}`" for value in schema["enum"])
    if "items" in schema:
        return f"list of {shape(schema['items'])}"
    fields = schema.get("properties", {})
    return (
        "{" + "; ".join(f"`{key}`: {shape(value, key)}" for key, value in fields.items()) + "}"
        if fields
        else schema["type"]
    )


def tools_page():
    parts = ["# Tools", NOTICE, "Each description is the one that the model reads. `?` marks an optional argument."]
    for tool in tool_list():
        required = tool.input_schema.get("required", ())
        arguments = [
            (f"`{name}{'' if name in required else '?'}`", shape(schema, name), schema.get("description", ""))
            for name, schema in tool.input_schema["properties"].items()
        ]
        parts += [f"## {tool.name}", tool.description, markdown_table(["Argument", "Value", "Note"], arguments)]
    axes = [(axis.dimension, f"`{axis.id}`", axis.left.directive, axis.right.directive) for axis in AXES.values()]
    return [*parts, "## Axes", markdown_table(["Dimension", "Id", "Left (0)", "Right (100)"], axes)]


def commands_page():
    parts = ["# Commands", NOTICE, build_parser().description]
    parts.append(
        "Exit status: 0 on success, 1 when `check` blocks or `doctor` finds a fault, "
        "2 on a refusal or when `check` could not check a file."
    )
    for name, (_, summary, arguments) in COMMANDS.items():
        rows = [
            (
                ", ".join(f"`{word if word[0] == '-' else options.get('metavar', word.upper())}`" for word in names),
                options["help"] + (f": {', '.join(options['choices'])}" if "choices" in options else ""),
            )
            for names, options in arguments
        ]
        parts += [
            f"## attune {name}",
            f"{summary}.",
            *([markdown_table(["Argument", "Meaning"], rows)] if rows else []),
        ]
    return parts


def conventions_page():
    about = (
        f"The catalogue has {len(conventions())} entries. Each sentence below arms its check, as do many other "
        "wordings. For any other words, give the name as a rule's `convention`."
    )
    return ["# Conventions", NOTICE, about, catalogue_in_words().strip().replace("<", "&lt;")]


def generated_files():
    pages = {
        "docs/tools.md": tools_page(),
        "docs/commands.md": commands_page(),
        "docs/conventions.md": conventions_page(),
    }
    return (
        {path: json.dumps(content, indent=2) + "\n" for path, content in manifests().items()}
        | {path: "\n\n".join(parts) + "\n" for path, parts in pages.items()}
        | {
            f"{PLUGIN}/skills/taste/SKILL.md": SKILL.read_text("utf-8"),
            f"{PLUGIN}/LICENSE": (ROOT / "LICENSE").read_text(),
        }
    )


if __name__ == "__main__":
    for path, text in generated_files().items():
        write(ROOT / path, text)

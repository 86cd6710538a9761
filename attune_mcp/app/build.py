"""Assemble the app into one HTML document. The same sources always give the same bytes."""

import hashlib
import json
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from attune_mcp.store.settings import Settings
from attune_mcp.taste import limits
from attune_mcp.taste.axis_table import AXES

ATTESTATION = Path(__file__).with_name("attestation.json")
_SOURCE = Path(__file__).with_name("source")
_STYLES = ("base.css", "onboarding.css", "miniature.css", "profile.css")
_SCRIPTS = (
    "dom.js", "connection.js", "unsaved.js", "actions.js", "submission.js", "home.js", "miniature.js", "sources.js",
    "summary.js", "onboarding.js", "axes.js", "rule-editor.js", "rule-row.js", "rules.js", "review.js", "voices.js",
    "preview.js", "trend.js", "importing.js", "settings.js", "main.js",
)  # fmt: skip


def _data() -> str:
    sizes = {
        "text": limits.SAMPLE_BYTES,
        "items": limits.ITEMS,
        "item": limits.ITEM_BYTES,
        "urls": limits.URLS,
        "url": limits.URL_BYTES,
        "evidence": limits.EVIDENCE_BYTES,
        "payload": limits.PAYLOAD_BYTES,
        "sampleWords": limits.SAMPLE_MIN_WORDS,
        "rule": limits.RULE_CHARS,
    }
    constants = {
        "AXES": msgspec.to_builtins(list(AXES.values())),
        "LIMITS": sizes,
        "SETTINGS": msgspec.json.schema(Settings)["$defs"]["Settings"]["properties"],
    }
    script = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    return script.replace("<", "\\u003c")


def _inputs() -> dict[str, str]:
    return {"data": _data()} | {
        name: (_SOURCE / name).read_text("utf-8") for name in ("page.html", *_STYLES, *_SCRIPTS)
    }


@cache
def _blocks() -> tuple[str, str, str]:
    inputs = _inputs()
    script = "\n".join(inputs[name] for name in ("data", *_SCRIPTS))
    return inputs["page.html"], "\n".join(inputs[name] for name in _STYLES), script


def app_html() -> str:
    page, style, script = _blocks()
    return page.replace("<style></style>", f"<style>{style}</style>").replace(
        '<script type="module">', f'<script type="module">{script}'
    )


def content_policy() -> str:
    """Only this style and this script may run, and they may talk only to the server that sent them."""
    style, script = (b64encode(hashlib.sha256(block.encode()).digest()).decode() for block in _blocks()[1:])
    return (
        f"default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


def attestation() -> dict[str, Any]:
    def sha256(text: str) -> str:
        return hashlib.sha256(text.encode()).hexdigest()

    return {"inputs": {name: sha256(text) for name, text in _inputs().items()}, "output": sha256(app_html())}


def shipped_attestation() -> Any:
    return json.loads(ATTESTATION.read_bytes())

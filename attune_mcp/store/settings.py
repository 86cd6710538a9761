"""settings.json, read again whenever it changes."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from attune_mcp.store import files
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError


class Settings(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    enabled: Annotated[bool, Meta(description="Serve and learn. False stops both.")] = True
    auto_learn: Annotated[bool, Meta(description="Learn from edits and signals.")] = True
    inject_prompts: Annotated[bool, Meta(description="Let hooks add the profile to a conversation.")] = True
    validate_edits: Annotated[bool, Meta(description="Let hooks check edits before they are made.")] = True
    min_confidence: Annotated[float, Meta(ge=0, le=1, description="The least confidence that is served.")] = 0.55
    max_injected_rules: Annotated[int, Meta(ge=0, description="The most rules in one answer.")] = 8
    decay_enabled: Annotated[bool, Meta(description="Let unused rules fade.")] = True
    bandit_enabled: Annotated[bool, Meta(description="Let feedback decide which rules lead.")] = True
    neural_scoring_enabled: Annotated[bool, Meta(description="Rank rules by relevance to the task.")] = True
    pages_dir: Annotated[str, Meta(description="The folder of the pages, if not memory/concepts.")] = ""


class SettingsDocument(msgspec.Struct, forbid_unknown_fields=True):
    taste: Settings = Settings()
    schema: str = msgspec.field(default="", name="$schema")


class SettingsFile:
    def __init__(self, home: Path) -> None:
        self.path = home / "settings.json"
        self._stamp: files.Stamp = None
        self._settings = Settings()

    def _read(self) -> tuple[dict[str, Any], Settings]:
        text = files.read_text(self.path, limits.PAGE_BYTES) if self.path.exists() else ""
        try:
            document = json.loads(text.strip() or "{}")
            return document, msgspec.convert(document, SettingsDocument, strict=False).taste
        except (ValueError, RecursionError) as error:
            names = ", ".join(field.encode_name for field in msgspec.structs.fields(Settings))
            raise AttuneError(
                f'{self.path} is not valid: {error}. Mend or delete it. It holds {{"taste": {{...}}}} with: {names}.'
            ) from error

    def current(self) -> Settings:
        if (now := files.stamp(self.path)) != self._stamp:
            self._settings, self._stamp = self._read()[1], now
        return self._settings

    def set_enabled(self, enabled: bool) -> None:
        document = self._read()[0]
        document.setdefault("taste", {})["enabled"] = enabled
        files.replace_file(self.path, (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode())

"""settings.json, read again whenever it changes."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from attune_mcp.store import files
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.workspace import disk


class Settings(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    enabled: Annotated[bool, Meta(description="Serve and learn.")] = True
    auto_learn: Annotated[bool, Meta(description="Learn from edits and signals.")] = True
    inject_prompts: Annotated[bool, Meta(description="Let hooks add the profile to a conversation.")] = True
    validate_edits: Annotated[bool, Meta(description="Let hooks check edits before they are made.")] = True
    auto_fix: Annotated[bool, Meta(description="Let hooks apply certain fixes to an edit.")] = True
    check_replies: Annotated[bool, Meta(description="Let hooks send back a reply that a rule blocks.")] = True
    min_confidence: Annotated[float, Meta(ge=0, le=1, description="The least confidence that is served.")] = 0.55
    max_answer_bytes: Annotated[int, Meta(ge=1_000, description="The most UTF-8 bytes in one answer.")] = 9_000
    max_injected_rules: Annotated[int, Meta(ge=0, description="The most rules in one answer, if set.")] | None = None
    decay_enabled: Annotated[bool, Meta(description="Let unused rules fade.")] = True
    bandit_enabled: Annotated[bool, Meta(description="Let feedback decide which rules lead.")] = True
    neural_scoring_enabled: Annotated[bool, Meta(description="Rank rules by relevance to the task.")] = True
    pages_dir: Annotated[str, Meta(description="The folder of the pages, if not memory/concepts.")] = ""


class SettingsDocument(msgspec.Struct, forbid_unknown_fields=True):
    taste: Settings = Settings()
    schema: str = msgspec.field(default="", name="$schema")


NAMES = tuple(field.encode_name for field in msgspec.structs.fields(Settings))


class SettingsFile:
    def __init__(self, home: Path, look: disk.Look) -> None:
        self._look = look
        self.path = home / "settings.json"
        self._stamp: disk.Stamp = None
        self._settings = Settings()

    def _invalid(self, error: Exception) -> AttuneError:
        return AttuneError(
            f'{self.path} is not valid: {error}. Mend or delete it. It holds {{"taste": {{...}}}} with: '
            f"{', '.join(NAMES)}."
        )

    def document(self) -> Any:
        """The file as JSON, not yet checked."""
        text = disk.read_text(self.path, limits.PAGE_BYTES) if self.path.exists() else ""
        try:
            return json.loads(text.strip() or "{}")
        except (ValueError, RecursionError) as error:
            raise self._invalid(error) from error

    def _checked(self, document: object) -> Settings:
        try:
            return msgspec.convert(document, SettingsDocument, strict=False).taste
        except ValueError as error:
            raise self._invalid(error) from error

    def current(self) -> Settings:
        if not self._look.has_seen(self) and (now := disk.stamp(self.path)) != self._stamp:
            self._settings, self._stamp = self._checked(self.document()), now
        self._look.note(self)
        return self._settings

    def change(self, name: str, value: object) -> None:
        """Set one value, which may be given as text, or with None go back to its default. The caller holds the lock."""
        document = self.document()
        if not isinstance(document, dict) or not isinstance(taste := document.setdefault("taste", {}), dict):
            raise self._invalid(ValueError("it is not an object"))
        taste.pop(name, None)
        if value is not None:
            try:
                taste[name] = msgspec.to_builtins(msgspec.convert({name: value}, Settings, strict=False))[name]
            except ValueError as error:
                raise AttuneError(f"That is no value for {name}: {str(error).partition(' - at')[0]}.") from error
        self._checked(document)
        files.replace_file(self.path, (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode())
        self._look.afresh()

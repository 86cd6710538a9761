"""`attune hook`: deliver taste, check edits and learn, without the model calling a tool."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from attune_mcp.hooks import payloads
from attune_mcp.hooks.payloads import HookEvent, Reply, text_at
from attune_mcp.operations.attune import Attune
from attune_mcp.store.scratch import Scratch
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.rewards import Signal
from attune_mcp.taste.text import digest, inert, visible
from attune_mcp.workspace.projects import folder_from_host

if TYPE_CHECKING:
    from attune_mcp.hooks.hand_edits import HandEdits

_LOCK_WAIT_SECONDS = 1.0
_REMEMBERED = 100
_FINDINGS_SHOWN = 10
_SESSION_SECONDS = 7 * 86_400
_RETRY_NOTE = "If the user's current request needs it as it is, make the same call again and it will not be stopped."


class Pending(msgspec.Struct):
    original: str
    asked: bool = False


class Session(msgspec.Struct):
    started: bool = False
    ref: str = ""
    given: list[str] = []
    denied: list[str] = []
    counted: list[str] = []
    pending: dict[str, Pending] = {}
    refused: bool = False
    warning: str = ""


class Fault(msgspec.Struct):
    at: float
    event: str
    cause: str


def faults(attune: Attune) -> Scratch[Fault]:
    return Scratch(attune.store.home / "sessions" / "faults", Fault)


class Hook:
    def __init__(self, attune: Attune, event: HookEvent, session: Session) -> None:
        self.attune, self.event, self.session = attune, event, session
        self.settings = attune.settings

    @cached_property
    def hand_edits(self) -> "HandEdits":
        from attune_mcp.hooks.hand_edits import HandEdits

        return HandEdits(self.attune)

    def _signal(self, signal: Signal) -> None:
        from attune_mcp.operations.feedback import record_signal

        if self.settings.auto_learn:
            record_signal(self.attune, signal, self.attune.project(), ref=self.session.ref)

    def _taste(self, prompt: str) -> str:
        from attune_mcp.operations import read

        if not self.settings.inject_prompts:
            return ""
        if self.session.started:
            served = read.rules_for_prompt(self.attune, prompt, set(self.session.given))
        else:
            served, self.session.given = read.read_profile(self.attune, task=prompt), []
        self.session.started = True
        self.session.given += [rule.id for rule in served.rules]
        self.session.ref = served.ref if served.text else self.session.ref
        return served.text

    def start(self) -> Reply:
        self.session.started = False
        return Reply(self._taste(""))

    def compact(self) -> Reply:
        self.session.started = False  # the next prompt brings the whole profile again
        return Reply()

    def prompt(self) -> Reply:
        from attune_mcp.english.standing import REMINDER, sounds_standing

        refused = self.session.refused or any(edit.asked for edit in self.session.pending.values())
        self.session.refused, self.session.pending = False, {}
        if self.settings.auto_learn:
            with reporting(self.attune, self.event.name):  # failing to learn must not cost the person their rules
                if refused:
                    self._signal("reject")
                self.hand_edits.review(self.event.session)
        prompt = text_at(self.event.raw, "prompt")[: limits.TASK_CHARS_RANKED]
        reminder = REMINDER if self.settings.inject_prompts and sounds_standing(prompt) else ""
        return Reply("\n".join(filter(None, [self._taste(prompt), reminder])))

    def before(self) -> Reply:
        from attune_mcp.hooks import proposals
        from attune_mcp.operations.check import check_draft

        edits = proposals.proposals(self.event)
        drafts = [(str(edit.path), "", edit.before, edit.after) for edit in edits]
        if command := self.event.command:
            drafts = [("", "shell", "", command), ("", "commit", "", proposals.commit_message(command))]
        findings = [
            finding
            for path, language, before, after in drafts
            if self.settings.validate_edits and after and limits.utf8_size(after) <= limits.DRAFT_BYTES
            for finding in check_draft(
                self.attune, after, path=path, language=language, previous=before or None
            ).findings
        ]
        findings.sort(key=lambda finding: finding.severity != "block")
        lines = [f"- {inert(visible(f.path))} line {f.line} [{f.rule}] {f.message}" for f in findings[:_FINDINGS_SHOWN]]
        lines += [f"{len(findings) - len(lines)} more are not shown."] if len(findings) > len(lines) else []
        key = digest(self.event.command or json.dumps(self.event.tool_input, sort_keys=True))
        if findings and findings[0].severity == "block" and key not in self.session.denied:
            self.session.denied = [*self.session.denied[-_REMEMBERED:], key]
            return Reply(denial="\n".join(["Attune: this breaks the user's rules.", *lines, _RETRY_NOTE]))
        # Trying a file again, with no result for the attempt that the person was asked about, means that they refused.
        self.session.refused |= any(self.session.pending.get(str(edit.path), Pending("")).asked for edit in edits)
        self.session.pending.update({str(edit.path): Pending(digest(edit.before)) for edit in edits})
        warning = "\n".join(["Attune: this goes against the user's preferences.", *lines]) if lines else ""
        if self.event.can_warn_before:
            return Reply(warning)
        self.session.warning = warning
        return Reply()

    def asked(self) -> Reply:
        from attune_mcp.hooks.proposals import edited_paths

        names = [str(path) for path in edited_paths(self.event)] if self.event.tool else list(self.session.pending)[-1:]
        for name in names:
            self.session.pending.setdefault(name, Pending("")).asked = True
        return Reply()

    def after(self) -> Reply:
        from attune_mcp.hooks.hand_edits import Written
        from attune_mcp.hooks.outcomes import succeeded
        from attune_mcp.hooks.proposals import edited_paths

        for path in edited_paths(self.event):
            pending = self.session.pending.pop(str(path), None) or Pending("")
            if succeeded(self.event) is not False and self.settings.auto_learn:
                self.hand_edits.wrote(
                    path,
                    Written(
                        self.event.session,
                        self.session.ref,
                        self.attune.clock(),
                        pending.original,
                        approved=pending.asked,
                    ),
                )
            elif self.event.raw.get("failure_type") == "permission_denied" and pending.original:
                self._signal("reject")
        if self.event.command:
            self._after_command()
        if self.event.name == "afterFileEdit":  # it takes no reply
            return Reply()
        warning, self.session.warning = self.session.warning, ""
        return Reply(warning)

    failed = after

    def _after_command(self) -> None:
        from attune_mcp.hooks.outcomes import signal_for

        self.stop()
        signal = signal_for(self.event)
        # VS Code and Cursor also run Claude Code's hooks, so one result can arrive twice.
        delivery = text_at(self.event.raw, "tool_use_id", "timestamp") or str(self.attune.clock() // 5)
        if signal and (key := digest(delivery, self.event.command, signal)) not in self.session.counted:
            self.session.counted = [*self.session.counted[-_REMEMBERED:], key]
            self._signal(signal)

    def stop(self) -> Reply:
        if self.settings.auto_learn:
            self.hand_edits.absorb()
        return Reply()


@contextmanager
def reporting(attune: Attune, event: str) -> Iterator[None]:
    """Swallow any fault, and leave its cause for `doctor`. Other libraries' messages could quote a file, so they go."""
    try:
        yield
    except BaseException as error:  # a panic in a compiled parser is no Exception
        cause = describe(error) if isinstance(error, OSError) else type(error).__name__
        with suppress(OSError):
            faults(attune).put(
                "last",
                Fault(attune.clock(), visible(event)[:40], error.cause if isinstance(error, AttuneError) else cause),
            )


def _answer(attune: Attune, event: HookEvent) -> None:
    if event.kind == "other" or not attune.settings.enabled:
        return
    attune.folder, attune.client = event.folder or folder_from_host() or attune.folder, f"{event.host} hook"
    attune.store.lock_wait = _LOCK_WAIT_SECONDS
    sessions = Scratch(attune.store.home / "sessions", Session)
    with ExitStack() as held:
        if event.kind in ("before", "asked", "after", "failed"):  # only these run side by side in one session
            with reporting(attune, event.name):
                held.enter_context(attune.store.locked())
        session = sessions.get(event.session) or Session()
        reply = getattr(Hook(attune, event, session), event.kind)()
        try:
            sessions.put(event.session, session)
        except OSError:
            # A denial that cannot be remembered would be repeated for ever.
            reply = Reply(reply.context or reply.denial * event.can_warn_before)
            raise
        finally:
            if answer := payloads.render(event, reply):
                sys.stdout.write(json.dumps(answer))
    if event.kind == "start":
        sessions.prune(attune.clock() - _SESSION_SECONDS)
    attune.upkeep()


def run(attune: Attune) -> None:
    """Whatever happens, the host's work goes on: this exits 0 with a valid reply or none."""
    with reporting(attune, "input"):
        data = sys.stdin.buffer.read(4 * limits.REQUEST_BYTES)
        event = payloads.parse(json.loads(data.decode("utf-8-sig", errors="replace")))
        with reporting(attune, event.name):
            _answer(attune, event)

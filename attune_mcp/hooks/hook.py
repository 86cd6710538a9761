"""`attune hook`: deliver taste, check edits and learn, without the model calling a tool.

Each event imports only what it needs, since people pay for this on every tool call.
"""

import json
import sys
from collections.abc import Callable
from contextlib import suppress

from attune_mcp.hooks.conversation import Conversation
from attune_mcp.hooks.events import HookEvent, Kind, Output, Reply, text_at
from attune_mcp.hooks.faults import reporting
from attune_mcp.hooks.host import Host
from attune_mcp.hooks.hosts import recognise
from attune_mcp.operations import upkeep
from attune_mcp.operations.call import Call
from attune_mcp.taste import limits
from attune_mcp.workspace.projects import folder_from_host

_LOCK_WAIT_SECONDS = 1.0
_REMINDER = "If that message states a lasting preference, Attune's learn_rule tool can save it for later sessions."


def _joined(*replies: Reply) -> Reply:
    context, denial, question, notice = (
        "\n".join(filter(None, (getattr(reply, part) for reply in replies)))
        for part in ("context", "denial", "question", "notice")
    )
    return Reply(context, denial, question, next((r.new_input for r in replies if r.new_input), None), notice)


def _start(talk: Conversation) -> Reply:
    from attune_mcp.hooks import giving, offers

    talk.call.store.prune_sessions()
    is_resumed = talk.event.raw.get("source") == "resume" and talk.host.keeps_context_on_resume
    if not (is_resumed and talk.was_given_profile):
        talk.forget_what_was_given()
    return _joined(Reply(giving.for_prompt(talk, "")), offers.at_start(talk))


def _compact(talk: Conversation) -> Reply:
    talk.forget_what_was_given()
    return Reply()


def _prompt(talk: Conversation) -> Reply:
    from attune_mcp.english.standing import sounds_standing
    from attune_mcp.hooks import giving, learning

    prompt, lessons = text_at(talk.event.raw, "prompt")[: limits.TASK_CHARS_RANKED], Reply()
    if talk.event.agent:  # what a subagent is told is not the person's word
        return Reply(giving.for_prompt(talk, prompt))
    if prompt.startswith("Attune: "):  # some hosts send a turn back by making a prompt of our reason
        return Reply()
    talk.session.trim("turn")
    with reporting(talk.call, talk.event.name):  # failing to learn must not cost the person their rules
        lessons = learning.at_prompt(talk)
    reminds = talk.call.settings.inject_prompts and sounds_standing(prompt)
    return _joined(Reply(giving.for_prompt(talk, prompt)), lessons, Reply(_REMINDER * reminds))


def _notice(talk: Conversation) -> Reply:
    from attune_mcp.hooks import learning

    learning.after_background_task(talk)
    return Reply()


def _before(talk: Conversation) -> Reply:
    from attune_mcp.hooks import checking, giving, learning
    from attune_mcp.hooks.proposals import plan_of

    plan = plan_of(talk.event)
    reply = giving.before_acting(talk, plan)
    reply = _joined(reply, checking.before_acting(talk, plan, is_held=bool(reply.denial)))
    if not reply.denial:
        learning.before_acting(talk, plan)
    return reply


def _asked(talk: Conversation) -> Reply:
    from attune_mcp.hooks import learning

    learning.person_was_asked(talk)
    return Reply()


def _after(talk: Conversation) -> Reply:
    from attune_mcp.hooks import learning

    learning.after_acting(talk)
    if talk.event.kind == "written" or (talk.event.action != "read" and not talk.has_lost_profile):
        return Reply()
    from attune_mcp.hooks import giving
    from attune_mcp.hooks.proposals import plan_of

    return giving.before_acting(talk, plan_of(talk.event)._replace(is_binding=False))


def _stop(talk: Conversation) -> Reply:
    from attune_mcp.hooks import last_look, learning

    reply = last_look.at_stop(talk)
    learning.at_stop(talk)
    return reply


_HANDLERS: dict[Kind, Callable[[Conversation], Reply]] = {
    "start": _start,
    "compact": _compact,
    "prompt": _prompt,
    "notice": _notice,
    "before": _before,
    "asked": _asked,
    "after": _after,
    "written": _after,
    "failed": _after,
    "stop": _stop,
}


def _answer(call: Call, host: Host, event: HookEvent) -> Output:
    call = call._replace(
        folder=event.folder or folder_from_host() or call.folder,
        speaker="assistant",
        client=f"{host.name} hook",
        lock_wait=_LOCK_WAIT_SECONDS,
        may_read_english=False,
    )
    if event.kind == "other" or not call.settings.enabled or not call.is_on(call.project()):
        return Output()
    if event.kind in ("start", "prompt", "before"):
        upkeep.catch_up(call)
    talk = Conversation(call, host, event)
    talk.notice_compaction()
    reply = talk.in_its_turn(_HANDLERS[event.kind](talk))
    # A denial that cannot be remembered would be repeated for ever.
    output = host.render(event, Reply((reply.context or reply.denial) * talk.takes_context))
    with reporting(call, event.name):
        talk.save()
        output = host.render(event, reply)
    if event.kind in ("start", "prompt", "stop") or call.attune.unsaved_use:
        upkeep.tidy(call)
    return output


def run(call: Call) -> int:
    """Whatever goes wrong here, the host's work goes on: it gets a valid reply or none."""
    output = Output()
    with reporting(call, "input"):
        host, event = recognise(json.loads(sys.stdin.buffer.read().decode("utf-8-sig", errors="replace")))
        with reporting(call, event.name):
            output = _answer(call, host, event)
    with suppress(OSError):
        print(json.dumps(output.answer) if output.answer else "", end="", flush=True)
        print(output.complaint, end="", file=sys.stderr, flush=True)
    return output.status

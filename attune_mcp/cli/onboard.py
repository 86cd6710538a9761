"""This-or-that in the terminal."""

import sys
import textwrap
from argparse import Namespace

from attune_mcp.cli import terminal
from attune_mcp.cli.terminal import say
from attune_mcp.operations.call import Call
from attune_mcp.operations.evidence import Evidence, Payload, Pick
from attune_mcp.operations.onboard import new_request_id, submit
from attune_mcp.taste.axes import DIMENSIONS, Axis, Dimension
from attune_mcp.taste.axis_table import AXES, AXES_OF
from attune_mcp.taste.errors import AttuneError


def _pick(axis: Axis, number: int, count: int) -> str:
    say(("dim", f"\n{number}/{count}  "), ("bold", axis.question))
    for key, pole in (("1", axis.left), ("2", axis.right)):
        lines = [wrapped for line in pole.example.split("\n") for wrapped in textwrap.wrap(line, 72) or [""]]
        say(("accent", f"\n  {key}  "), "\n     ".join(lines))
    say()
    if not terminal.is_interactive():  # answers piped in, one to a line
        return {"1": "left", "l": "left", "2": "right", "r": "right"}.get(
            sys.stdin.readline().strip().lower()[:1], "skip"
        )
    choices = {f"1  {axis.left.label}": "left", f"2  {axis.right.label}": "right", "Skip": "skip"}
    return str(terminal.choose("Which one?", choices | ({"Back": "back"} if number > 1 else {})))


def _selections(dimension: Dimension) -> list[Pick]:
    axes = AXES_OF[dimension]
    answers: list[str] = []
    while len(answers) < len(axes):
        answer = _pick(axes[len(answers)], len(answers) + 1, len(axes))
        answers = answers[:-1] if answer == "back" else [*answers, answer]
    answered = ((axis, answer) for axis, answer in zip(axes, answers, strict=True) if answer != "skip")
    return [Pick(axis.id, "left" if answer == "left" else "right") for axis, answer in answered]


def _onboard(call: Call, dimension: Dimension) -> None:
    selections, sources = _selections(dimension), []
    if terminal.is_interactive():
        names = terminal.ask(f"Any {dimension} favourites to name? Part them with commas, or leave it empty:").split(
            ","
        )
        sources = [Evidence(name, "named_preference") for name in names if name.strip()]
        say("\n".join(f"  {AXES[choice.axis].pole(choice.side).statement}" for choice in selections))
    if not (selections or sources) or (terminal.is_interactive() and not terminal.confirm("Save this?")):
        return say(f"Nothing was saved for {dimension}.")
    answer = submit(call, Payload(new_request_id(), dimension, selections, sources))
    if answer.status != "persisted":
        raise AttuneError(answer.reason, kept="")
    return say(("green", "Saved and verified: "), answer.page)


def onboard(call: Call, arguments: Namespace) -> None:
    call.require_on()
    dimensions = [arguments.dimension] if arguments.dimension else list(DIMENSIONS)
    if not arguments.dimension and terminal.is_interactive():
        dimensions = terminal.choose(
            "Which dimension?", {**{name.title(): [name] for name in DIMENSIONS}, "All four": dimensions}
        )
    for dimension in dimensions:
        _onboard(call, dimension)

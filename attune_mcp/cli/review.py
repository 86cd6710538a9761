"""`attune review`: what waits for the person's word, one key for each."""

import sys
from argparse import Namespace

from attune_mcp.cli import terminal
from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations import review as reviewing
from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import counted

# For each kind: the evidence, and what yes does.
_WORDS = {
    "suggestion": ("An assistant inferred this from your corrections.", "serve it"),
    "conflict": ('It contradicts {rival_id} "{rival_text}", which stands.', "make this one win"),
    "overruled": (
        "Your edits, or drafts that you accepted, went against it {count} time(s).",
        "keep it, and make it block",
    ),
    "new line": ("It is a new line in {file}.", "serve it"),
    "fading": ("It was learned, and has gone unused for {count} days of use, so it will soon fade.", "keep it"),
}
_KEYS = {"y": "yes", "n": "no", "q": "quit"}


def _answer(does: str) -> str:
    if not terminal.is_interactive():  # answers piped in, one to a line
        return _KEYS.get(sys.stdin.readline().strip().lower()[:1], "skip")
    return terminal.press({"y": f"Yes: {does}", "n": "No: drop it for good", "s": "Skip", "q": "Quit"}, _KEYS)


def review(call: Call, arguments: Namespace) -> None:
    questions, settled = reviewing.questions(call), 0
    if arguments.json:
        return say_json(questions)
    for question in questions:
        evidence, does = _WORDS[question.kind]
        say(
            ("yellow", f"{question.kind.capitalize()}  "),
            question.text,
            ("dim", f"  [{question.id}]" * (not question.file)),
        )
        say(("dim", "  " + evidence.format(**{name: getattr(question, name) for name in question.__struct_fields__})))
        if (answer := _answer(does)) == "quit":
            break
        try:
            if answer != "skip":
                reviewing.answer(call, question, keep=answer == "yes")
                settled += 1
        except AttuneError as error:
            say(("red", f"  {error}"))
    if not questions:
        return say("Nothing waits for you.")
    return say(f"Settled {settled:,} of {counted(len(questions), 'question')}.")

"""Chromium, and a profile worth looking at."""

import random
import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from attune_mcp.operations.attune import Attune
from attune_mcp.operations.voices import add_to_voice, counts_in
from attune_mcp.taste.axis_table import AXES_OF
from tests.conftest import Tools
from tests.operations.test_voices import TERSE

QUIET = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


def furnish(person):
    """Three weeks of made-up use."""
    person.cwd = person.repository()
    randomness, now = random.Random(4), [time.time() - 21 * 86_400]
    tools = Tools(Attune(person.data, clock=lambda: now[0]))
    tools.folder = str(person.cwd)
    for dimension, answered in (("writing", 8), ("visual", 7), ("building", 5)):
        picks = [
            {"axis": axis.id, "side": randomness.choice(["left", "right"])} for axis in AXES_OF[dimension][:answered]
        ]
        names = [{"provenance": "named_preference", "content": name} for name in ("Swiss posters", "Transit maps")]
        tools(
            "submit_onboarding",
            request_id=f"first-{dimension}",
            dimension=dimension,
            selections=picks,
            sources=names * (dimension == "visual"),
        )
        for pick in picks:
            for _ in range(randomness.choice([0, 0, 1, 3])):
                tools.react(pick["axis"], pick["side"], "nudge")
    tools("set_override", axis="short_vs_long", position=12)
    for day in range(21):
        now[0] += 86_400
        for number in range(12):
            if randomness.random() < 0.3 + day / 40:
                tools("record_feedback", signal="accept")
            else:
                draft = f"{day} {number} " + "a" * 100
                tools("record_feedback", signal="edit", draft=draft, final=draft[: -randomness.randint(25, 40) + day])
    lines = "".join(f"const a{number} = 'b';\n" for number in range(6))
    tools("record_feedback", signal="edit", draft=lines.replace("'", '"'), final=lines, path="a.ts")
    tools.learn("Keep state close to where it is used")
    tools.learn("Name tests for what they prove", inferred=True)
    add_to_voice(tools.call, "blog", [counts_in(TERSE)])
    tools.learn("Use pnpm, not npm")
    tools.learn("Never use the any type", speaker="user")
    tools.learn("No em dashes", speaker="user")

"""Photograph every screen in both themes and at phone width: python -m tests.screenshots FOLDER."""

import re
import sys
import tempfile
from pathlib import Path

from tests.browser import chromium, furnish
from tests.server.test_http import listening
from tests.support import Person


def tour(page):
    """Visit each screen, and yield its name."""

    def press(name):
        page.get_by_role("button", name=re.compile(f"^{name}")).first.click()

    page.get_by_text("Saved").first.wait_for()
    yield "home"
    for tab in ("Taste", "Rules", "Voices", "Trend", "Settings", "Preview"):
        page.get_by_role("navigation").get_by_role("button", name=tab).click()
        if tab == "Preview":
            page.get_by_label("A draft").fill("Version 2 is out — it is twice as fast.")
            press("Check")
            page.get_by_text("BLOCK", exact=True).wait_for()
        yield tab.lower()
    press("Rules")
    press("Edit")
    yield "editing"
    press("Import")
    yield "import"
    press("Home")
    press("1 question")
    yield "review"
    for dimension, pairs in (("Building", 1), ("Music", 1), ("Visual", 8), ("Writing", 1)):
        press("Home")
        press(dimension)
        for number in range(pairs):
            yield f"{dimension.lower()}-{number + 1}"
            page.keyboard.press("ArrowLeft")
    for key in "2s1s2ss":
        page.keyboard.press(key)
    page.get_by_label("Writers").fill("Plain-language manuals")
    page.get_by_label("Links").fill("https://example.org/essay\nhttp://localhost/notes")
    page.get_by_text("Unusable").wait_for()
    yield "sources"
    press("Review")
    page.get_by_text("Also kept").wait_for()
    yield "summary"
    press("Build")
    page.get_by_text("read back").wait_for()
    yield "saved"


def main(folder):
    for theme, width in (("light", 1000), ("dark", 1000), ("light", 360)):
        with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
            furnish(person := Person(scratch))
            with listening(person, "ui", "--no-browser") as address:
                page = browser.new_page(viewport={"width": width, "height": 660}, color_scheme=theme)
                page.goto(address)
                for name in tour(page):
                    page.mouse.move(0, 0)
                    page.screenshot(
                        path=Path(folder) / f"{name}-{theme}-{width}.png", full_page=True, animations="disabled"
                    )


if __name__ == "__main__":
    main(sys.argv[1])

"""How long each screen of `attune ui` takes to show, as a ratio of loading an empty page in the same browser."""

import statistics
import time
from collections import defaultdict

from tests.bench.peers import each_size, parser_for
from tests.browser import chromium
from tests.server.test_http import listening

ROUNDS = 5
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def steps(page, address):
    def open_app():
        with page.expect_response(lambda response: "profile" in f"{response.url} {response.request.post_data}") as read:
            page.goto(address)
        read.value.finished()

    yield "an empty page", lambda: page.goto("data:text/html,<p>Empty")
    yield "Home", open_app
    for tab in ("Taste", "Voices", "Trend", "Settings", "Preview", "Rules"):
        button = page.get_by_role("navigation").get_by_role("button", name=tab).element_handle()
        yield tab, lambda button=button: button.dispatch_event("click")
    search = page.get_by_role("searchbox").element_handle()
    yield "a search of the rules", lambda: search.fill("billing")


def measure(person):
    samples = defaultdict(list)
    with chromium() as browser, listening(person, "ui", "--no-browser") as address:
        page = browser.new_page()
        page.set_default_timeout(10_000)
        for _ in range(ROUNDS):
            for label, step in steps(page, address):
                start = time.perf_counter()
                step()
                page.evaluate(PAINTED)
                samples[label].append(1000 * (time.perf_counter() - start))
    medians = {label: statistics.median(values) for label, values in samples.items()}
    print("  " + "; ".join(f"{label} {ms:.0f} ({ms / medians['an empty page']:.1f})" for label, ms in medians.items()))


if __name__ == "__main__":
    for someone, _ in each_size(parser_for(__doc__).parse_args()):
        measure(someone)

"""The app in Chromium against the real server: by itself, and inside a host's sandboxed frame."""

import subprocess
from typing import NamedTuple

import pytest
from playwright.sync_api import Page, expect

from tests.browser import chromium
from tests.server.test_http import listening
from tests.support import NODE_TOOLS

expect.set_options(timeout=20_000)


class App(NamedTuple):
    page: Page
    view: object  # the page, or the frame that holds the app

    @property
    def is_hosted(self):
        return self.view is not self.page

    def button(self, name):
        return self.view.get_by_role("main").get_by_role("button", name=name).first

    def tab(self, name):
        self.view.get_by_role("navigation").get_by_role("button", name=name).click()

    def answer_writing(self):
        """Left on the first pair, after a change of mind; right on the second; skip the rest."""
        self.button("Writing").click()
        for key in ["ArrowRight", "b", "ArrowLeft"]:
            self.page.keyboard.press(key)
        self.view.locator("[data-side=right]").click()
        for _ in range(6):
            self.button("Skip").click()

    def toast(self, name):
        return self.view.locator(".toast").get_by_role("button", name=name)

    def rule(self, words):
        return self.view.locator(".rule", has_text=words)

    def state(self, status):
        return self.view.locator(f"[data-submission={status}]")


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    opened, faults = browser.new_page(), []
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    opened.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
    yield opened
    opened.close()
    assert faults == []


@pytest.fixture(scope="module")
def bridge_script():
    command = [NODE_TOOLS / "node_modules" / ".bin" / "esbuild", "host.js", "--bundle", "--log-level=error"]
    return subprocess.run(command, cwd=NODE_TOOLS, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def local(page, person):
    with listening(person, "ui", "--no-browser") as address:
        page.goto(address)
        yield App(page, page)


@pytest.fixture
def hosted(page, person, bridge_script):
    with person.server() as server:
        [opener] = [tool for tool in server.request("tools/list")["tools"] if tool["name"] == "start_onboarding"]
        [resource] = server.request("resources/read", {"uri": opener["_meta"]["ui"]["resourceUri"]})["contents"]
        assert resource["mimeType"] == "text/html;profile=mcp-app"
        page.expose_function("relay", server.request)
        page.add_script_tag(content=bridge_script)
        page.evaluate("html => openApp(html, 'dark')", resource["text"])
        yield App(page, page.frame_locator("iframe"))
        page.evaluate("document.querySelector('iframe').remove()")


@pytest.fixture(params=["local", "hosted"])
def app(request):
    return request.getfixturevalue(request.param)

"""The app's main flows."""

import pytest
from playwright.sync_api import expect

from attune_mcp.app.build import app_html
from tests.app.conftest import App
from tests.browser import furnish
from tests.screenshots import tour
from tests.server.test_http import listening
from tests.support import NODE_TOOLS, write

pytestmark = pytest.mark.browser
MARKUP = '<img src=x onerror="document.title=1"> stays <b>text</b>'


def test_onboarding_ends_in_persisted(app, person):
    app.answer_writing()
    expect(app.view.get_by_label("I wrote this")).not_to_be_checked()
    app.view.get_by_label("A sample").fill("Quokka é")
    app.view.get_by_label("Links").fill("https://example.org/é\nhttps://10.0.0.1/")
    expect(app.view.get_by_text("9 of 24,000 bytes")).to_be_visible()
    expect(app.view.locator(".verdicts li")).to_contain_text(["Well formed", "Unusable: it is a private"])
    app.button("Review").click()
    expect(app.button("Build")).to_be_enabled()
    promised = app.view.locator(".summary li").all_inner_texts()
    assert not person.page().exists()
    app.button("Build").click()
    expect(app.state("persisted")).to_be_visible()
    assert promised == [line[2:] for line in person.page().read_text().splitlines() if line.startswith("- ")]
    assert [person.axis(axis)["position"] for axis in ("flat_vs_hedged", "conclusion_vs_buildup", "short_vs_long")] == [
        28,
        72,
        50,
    ]
    app.tab("Home")
    expect(app.button("Writing")).to_contain_text("Saved")


def test_a_failed_write_says_why_and_its_retry_reuses_the_request_id(app, person):
    obstacle = write(person.data / "memory", "in the way")
    app.answer_writing()
    app.button("Review").click()
    app.button("Build").click()
    expect(app.state("failed")).to_contain_text("could not be written")
    obstacle.unlink()
    app.button("Try again").click()
    expect(app.state("persisted")).to_be_visible()
    assert person.axis("flat_vs_hedged")["evidence_count"] == 1


def test_a_lost_acknowledgment_is_found_by_asking_for_the_status(app, person):
    def lose_the_answer(route):
        if "submit_onboarding" not in route.request.post_data:
            return route.continue_()
        route.fetch()
        return route.abort()

    app.page.route("**/act", lose_the_answer)
    app.page.evaluate("Object.assign(window, {loseAnswerTo: 'submit_onboarding', dropStructured: true})")
    app.answer_writing()
    app.button("Review").click()
    app.button("Build").click()
    if app.is_hosted:
        expect(app.state("sending")).to_be_visible()
    expect(app.state("persisted")).to_contain_text("findings stated flatly")
    assert person.axis("flat_vs_hedged")["evidence_count"] == 1


def test_every_overflow_is_listed_and_nothing_can_be_sent(app):
    app.answer_writing()
    app.view.get_by_label("A sample").fill("é" * 12_001)
    app.view.get_by_label("Writers").fill("é" * 101)
    expect(app.view.get_by_role("alert").locator("li")).to_contain_text(["24,002 bytes", "Name 1: 202 bytes"])
    expect(app.button("Review")).to_be_disabled()


def test_a_slider_changes_what_assistants_read_and_resets(app, tools):
    tools.react("short_vs_long", "right")
    app.tab("Taste")
    row = app.view.locator("[data-axis=short_vs_long]")
    expect(row).to_contain_text("Learned 72, growing")
    row.get_by_role("slider").press("Home")
    expect(row).to_contain_text("Set by hand to 0 · Learned 72")
    assert "(short_vs_long 0/100, set by hand)" in tools("read_profile")
    row.get_by_role("button").click()
    expect(row.get_by_role("slider")).to_have_value("72")


def test_another_process_s_rule_appears_and_its_markup_stays_text(app, person):
    app.tab("Rules")
    expect(app.view.get_by_text("No rules yet")).to_be_visible()
    person.run("learn", MARKUP)
    expect(app.view.locator(".rule .words")).to_have_text(MARKUP)
    app.tab("Preview")
    expect(app.view.locator(".preview")).to_contain_text(MARKUP)
    assert app.view.locator("main img, main b").count() == 0


def test_only_the_person_s_own_page_can_make_a_rule_block(app, tools):
    tools.learn("Never use eval")
    app.tab("Rules")
    app.view.get_by_label("A new rule").fill("Never use var")
    app.view.get_by_label("A new rule").press("Enter")
    added, relayed = (app.view.locator(".rule", has_text=words) for words in ("use var", "use eval"))
    expect(added).to_contain_text("Warns" if app.is_hosted else "Blocks")
    relayed.get_by_role("button", name="Why").click()
    expect(relayed.locator(".why")).to_contain_text("elayed by an assistant")
    if app.is_hosted:
        expect(app.view.get_by_text("attune ui")).to_be_visible()
        assert app.view.get_by_role("button", name="Confirm").count() == 0
        return
    relayed.get_by_role("button", name="Confirm").click()
    expect(relayed).to_contain_text("Blocks")
    app.toast("Undo").click()
    expect(relayed).to_contain_text("Warns")
    relayed.get_by_role("button", name="Forget").click()
    expect(relayed).to_have_count(0)


def test_the_app_takes_the_host_s_theme_input_and_size(hosted):
    expect(hosted.view.locator("html")).to_have_attribute("data-theme", "dark")
    hosted.page.evaluate(
        "bridge.setHostContext({theme: 'light'}); bridge.sendToolInput({arguments: {dimension: 'music'}})"
    )
    expect(hosted.view.locator("html")).to_have_attribute("data-theme", "light")
    expect(hosted.view.get_by_text("Music · 1 of 6")).to_be_visible()
    hosted.page.wait_for_function("window.reportedHeight > 300")


def test_with_nothing_to_talk_to_it_can_be_explored_and_never_completes(page):
    page.set_content(app_html())
    app = App(page, page)
    app.answer_writing()
    app.button("Review").click()
    expect(page.get_by_text("Nothing can be sent from here")).to_be_visible()
    expect(app.button("Build")).to_be_disabled()


def test_a_thousand_rules_are_drawn_a_page_at_a_time_and_all_are_searched(local, person):
    person.run("import", write(person.home / "rules.txt", "\n".join(f"Keep widget {n} small" for n in range(1_000))))
    local.tab("Rules")
    expect(local.page.locator(".rule")).to_have_count(40)
    local.page.get_by_label("Search rules").fill("widget 7 small 777")
    expect(local.page.locator(".rule .words").last).to_have_text("Keep widget 777 small")


@pytest.mark.parametrize(("theme", "width"), [("light", 360), ("dark", 1000)])
def test_no_screen_has_a_serious_accessibility_finding_or_overflows(page, person, theme, width):
    furnish(person)
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    with listening(person, "ui", "--no-browser") as address:
        page.goto(address)
        page.evaluate((NODE_TOOLS / "node_modules" / "axe-core" / "axe.min.js").read_text() + ";0")
        for screen in tour(page):
            violations = page.evaluate("axe.run({preload: false})")["violations"]
            serious = [
                (found["id"], found["nodes"][0]["html"])
                for found in violations
                if found["impact"] in ("serious", "critical")
            ]
            assert serious == [], screen
            assert page.evaluate("[document.documentElement.scrollWidth, document.getAnimations().length]") == [
                width,
                0,
            ], screen

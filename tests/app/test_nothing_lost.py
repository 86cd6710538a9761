"""The app never loses or misstates what a person did."""

import pytest
from playwright.sync_api import expect

from tests.app.conftest import App
from tests.operations.test_voices import TERSE
from tests.server.test_http import listening
from tests.support import write

pytestmark = pytest.mark.browser


def test_answers_outlive_the_server(browser, person):
    with browser.new_context() as context:
        old, new = (App(page, page) for page in (context.new_page(), context.new_page()))
        with listening(person, "ui", "--no-browser") as address:
            old.page.goto(address)
            old.answer_writing()
            old.page.get_by_label("A sample").fill(TERSE)
            old.page.get_by_label("I wrote this").check()
            old.button("Review").click()
            expect(old.button("Build")).to_be_enabled()
        old.button("Build").click()
        expect(old.state("failed")).to_be_visible()
        with listening(person, "ui", "--no-browser") as address:
            new.page.goto(address)
            old.page.wait_for_url(f"{address}#**/**/**")
            new.button("Writing").click()
            expect(new.page.locator("[data-side=left]")).to_have_attribute("aria-pressed", "true")
            old.button("Try again").click()
            expect(old.state("persisted")).to_be_visible()
    assert person.json("voice", "list")[0]["words"] == 540


def test_reload_back_and_tabs_keep_unsaved_work_and_a_sample_stays_out_of_storage(local):
    page, warnings = local.page, []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    local.answer_writing()
    page.get_by_label("A sample").fill("Quokka")
    local.tab("Rules")
    page.get_by_label("A new rule").fill("Never use")
    page.go_back()
    expect(page.get_by_label("A sample")).to_have_value("Quokka")
    page.reload()
    assert warnings == ["beforeunload"]
    assert "Quokka" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    local.button("Review").click()
    expect(page.locator(".summary li")).to_have_count(2)
    local.tab("Rules")
    expect(page.get_by_label("A new rule")).to_have_value("Never use")


def test_a_failed_submission_changes_nothing_that_is_served(local, person, tools):
    write(person.data / "memory", "in the way")
    local.answer_writing()
    local.page.get_by_label("Writers").fill("Plain manuals")
    local.button("Review").click()
    local.button("Build").click()
    expect(local.state("failed")).to_contain_text("Nothing changed")
    expect(local.state("failed")).not_to_contain_text("request_id")
    assert person.axis("flat_vs_hedged")["evidence_count"] == 0
    assert "Plain manuals" not in tools("read_profile")


def test_the_summary_is_what_the_page_gets_and_names_a_refusal_before_building(app, person):
    app.answer_writing()
    app.view.get_by_label("A sample").fill(TERSE)
    app.view.get_by_label("Writers").fill("See https://example.org/me")
    app.button("Review").click()
    expect(app.state("idle")).to_contain_text("URL")
    expect(app.button("Build")).to_be_disabled()
    app.button("Back").click()
    app.view.get_by_label("Writers").fill("")
    app.button("Review").click()
    expect(app.button("Build")).to_be_enabled()
    promised = app.view.locator(".summary li").all_inner_texts()
    app.button("Build").click()
    expect(app.state("persisted")).to_be_visible()
    assert len(promised) > 2
    assert promised == [line[2:] for line in person.page().read_text().splitlines() if line.startswith("- ")]


def test_a_short_sample_alone_is_nothing_to_save(local):
    local.page.evaluate("location.hash = 'onboarding/writing/9'")
    local.page.get_by_label("A sample").fill("Too short.")
    local.button("Review").click()
    expect(local.page.get_by_text("There is nothing to save")).to_be_visible()
    expect(local.button("Build")).to_be_disabled()


def test_a_double_click_acts_once(local, person):
    local.button("Writing").click()
    local.page.locator("[data-side=left]").dblclick()
    expect(local.page.get_by_text("Writing · 2 of 8")).to_be_visible()
    for number in range(3):
        person.run("learn", f"Keep widget {number} small")
    local.tab("Rules")
    expect(local.page.locator(".rule")).to_have_count(3)
    local.button("Forget").dblclick(delay=150)
    expect(local.toast("Undo")).to_be_visible()
    assert len(person.rules()) == 2


def test_undo_takes_back_the_change_that_it_names_and_can_be_redone(local, person, tools):
    person.run("learn", "Keep widgets small")
    local.tab("Rules")
    local.button("Forget").click()
    expect(local.page.locator(".toast")).to_contain_text("Forgot “Keep widgets small”")
    tools.learn("Keep gadgets light")
    for button, count in [("Undo", 2), ("Redo", 1), ("Undo", 2)]:
        local.toast(button).click()
        expect(local.page.locator(".rule")).to_have_count(count)
        assert "Keep gadgets light" in person.rules()


def test_home_follows_an_undo_and_answering_again_shows_the_earlier_picks(local, person):
    local.answer_writing()
    local.button("Review").click()
    local.button("Build").click()
    local.button("Another dimension").click()
    expect(local.button("Writing")).to_contain_text("Saved")
    local.button("Writing").click()
    expect(local.page.locator("[data-side=left]")).to_have_attribute("aria-pressed", "true")
    local.tab("Home")
    person.run("undo")
    expect(local.button("Writing")).to_contain_text("Not started")


def test_a_slider_dragged_back_to_its_value_is_not_set_by_hand(local, person):
    local.tab("Taste")
    row = local.page.locator("[data-axis=flat_vs_hedged]")
    expect(row.get_by_role("slider")).to_be_enabled()
    box = row.get_by_role("slider").bounding_box()
    middle, height = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    local.page.mouse.move(middle, height)
    local.page.mouse.down()
    local.page.mouse.move(middle + 60, height)
    expect(row).to_have_attribute("data-override", "true")
    local.page.mouse.move(middle, height)
    local.page.mouse.up()
    expect(row).to_have_attribute("data-override", "false")
    assert person.axis("flat_vs_hedged")["override"] is None


def test_a_phone_shows_each_question_and_the_focus_stays_in_its_row(local, tools):
    local.page.set_viewport_size({"width": 390, "height": 720})
    local.button("Visual").click()
    local.button("Skip").click()
    expect(local.page.get_by_role("heading", level=1)).to_be_in_viewport()
    tools.learn("Never use var")
    local.tab("Rules")
    local.button("Confirm").press("Enter")
    expect(local.rule("use var")).to_contain_text("Blocks")
    expect(local.rule("use var").locator(":focus")).to_have_count(1)


def test_a_host_may_take_its_time_and_an_unknown_request_is_refused(hosted):
    page = hosted.page
    page.evaluate("void (window.personAgrees = new Promise((resolve) => (window.agree = resolve)))")
    hosted.tab("Rules")
    hosted.view.get_by_label("A new rule").fill("Never use var")
    hosted.button("Add rule").click()
    page.wait_for_timeout(5_500)
    page.evaluate("agree()")
    expect(hosted.view.locator(".toast")).to_contain_text("Saved")
    answer = page.evaluate(
        """new Promise((resolve) => {
            addEventListener("message", ({ data }) => data.id === "odd" && resolve(data));
            frames[0].postMessage({ jsonrpc: "2.0", id: "odd", method: "tools/list" }, "*");
        })"""
    )
    assert answer["error"]["code"] == -32601

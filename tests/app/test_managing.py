"""What a person who avoids terminals does in the app."""

import pytest
from playwright.sync_api import expect

from tests.operations.test_voices import ORNATE, TERSE
from tests.support import write

pytestmark = pytest.mark.browser


def test_a_rule_is_edited_in_place_and_keeps_its_id(app, person):
    person.run("learn", "Never use var")
    before = person.rules()["Never use var"]["id"]
    app.tab("Rules")
    app.button("Edit").click()
    app.view.get_by_label("Wording").fill("Never use eval")
    app.view.get_by_label("Except these paths").fill("scripts/**")
    app.view.get_by_label("Pinned").check()
    app.button("Save").click()
    expect(app.rule("Never use eval")).to_contain_text("not scripts/** · Pinned")
    expect(app.view.get_by_label("Wording")).to_have_count(0)
    assert person.rules()["Never use eval"]["id"] == before


def test_rules_are_searched_by_what_their_rows_show_and_confirmed_together(local, tools, person):
    tools.learn("Never use enums", language="typescript")
    tools.learn("Never use var", language="typescript")
    tools.learn("Keep widgets small")
    local.tab("Rules")
    local.page.get_by_label("Search rules").fill("typescript warns")
    expect(local.page.locator(".rule")).to_have_count(2)
    for tick in local.page.get_by_label("Choose").all():
        tick.check()
    local.button("Confirm 2 rules").click()
    expect(local.page.locator(".rule")).to_have_count(0)
    assert [rule["blocks"] for rule in person.rules().values()] == [True, True, False]


def test_another_project_s_rules_can_be_shown(local, person):
    shop = person.repository()
    person.run("learn", "--project", "Keep carts small", cwd=shop)
    local.tab("Rules")
    local.page.get_by_label("Project", exact=True).select_option(str(shop))
    expect(local.rule("Keep carts small")).to_be_visible()
    expect(local.page.locator("h2.group")).to_have_text("shop")


def test_a_draft_s_findings_are_marked_fixed_and_never_stale(app, person):
    person.run("learn", "Write colour, not color")
    app.tab("Preview")
    app.view.get_by_label("A draft").fill("😀 The color is red.")
    app.button("Check").click()
    expect(app.view.locator("mark")).to_have_text("color")
    expect(app.view.locator(".result")).to_contain_text("Line 1, column 7")
    app.button("Apply the fixes").click()
    expect(app.view.get_by_label("A draft")).to_have_value("😀 The colour is red.")
    expect(app.view.locator(".result")).to_contain_text("PASS")
    person.run("learn", "Never say 'red'")
    expect(app.view.locator("mark")).to_have_text("red")
    app.view.get_by_label("A draft").fill("Something else.")
    expect(app.view.locator(".result")).to_be_empty()


def test_a_voice_is_measured_and_a_draft_scored_against_it(app, person):
    app.tab("Voices")
    app.view.get_by_label("Kind of writing").fill("blog")
    app.view.get_by_label("Or choose files").set_input_files(write(person.home / "post.md", TERSE))
    app.button("Measure").click()
    expect(app.view.locator(".voice")).to_contain_text("4 words a sentence")
    app.button("Score a draft").click()
    app.view.get_by_label("A draft").fill(ORNATE)
    app.button("Check").click()
    expect(app.view.locator(".result")).to_contain_text("Closeness to your voice")
    assert b"quokka" not in person.stored_bytes()


def test_home_counts_the_week_and_leads_to_the_questions(local, tools, person):
    tools.learn("Keep widgets small", inferred=True)
    expect(local.page.locator(".week")).to_contain_text("1 rule learned")
    local.button("1 question for you").click()
    local.button("Serve it").click()
    expect(local.page.get_by_text("Nothing is waiting")).to_be_visible()
    assert "Keep widgets small" in person.rules()


def test_an_import_is_previewed_first(local, person):
    path = write(person.home / ".claude" / "CLAUDE.md", "- Never use var\n- Keep widgets small\n")
    local.tab("Rules")
    local.button("Import").click()
    local.button(str(path)).click()
    expect(local.page.get_by_text("2 new rules")).to_be_visible()
    assert person.rules() == {}
    local.button("Import 2 rules").click()
    expect(local.toast("Undo")).to_be_visible()
    assert len(person.rules()) == 2


def test_settings_change_and_an_assistant_is_connected(local, person):
    local.tab("Settings")
    local.button("Connect cursor").click()
    expect(local.page.locator("[data-row=cursor]")).to_contain_text("Connected")
    assert "attune" in (person.home / ".cursor" / "mcp.json").read_text()
    local.page.get_by_label("Serve and learn").click()
    local.tab("Rules")
    expect(local.page.get_by_role("heading", name="Attune is off")).to_be_visible()
    assert person.json("config")["enabled"] is False

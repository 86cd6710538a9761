import tomllib
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from attune_mcp.checks.arming import reader
from attune_mcp.checks.catalogue import conventions
from attune_mcp.checks.descriptions import check_name, is_known
from attune_mcp.english import rewrites
from attune_mcp.taste import limits
from attune_mcp.taste.rules import Origin

WORDINGS = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text(encoding="utf-8"))
WORDS = sorted({word for lines in WORDINGS["arms"].values() for word in lines.split()})
arm = reader().read


def names(line, **options):
    *headings, text = line.split(" >> ")
    checks = arm(text, origin=Origin(headings=tuple(headings)), **options).checks
    return {check_name(check).removesuffix(" console.log") for check in checks}


def pairs(kind):
    return [line.split(" | ") for line in WORDINGS["pairs"][kind].splitlines()]


@pytest.mark.parametrize("expected", WORDINGS["arms"])
def test_a_wording_arms_its_checks_and_no_others(expected):
    lines, wanted = WORDINGS["arms"][expected].splitlines(), set(expected.removesuffix(" console.log").split(" + "))
    assert {line: armed for line in lines if (armed := names(line)) != wanted} == {}


def test_look_alikes_arm_nothing():
    assert {line: armed for line in WORDINGS["nothing"].splitlines() if (armed := names(line))} == {}


def test_each_rule_in_the_catalogue_arms_its_own_side():
    stated = [(each.id, name, side.says) for each in conventions() for name, side in each.sides.items() if side.says]
    missed = [rule for *own, rule in stated if own not in [[c.convention, c.side] for c in arm(rule).checks]]
    assert missed == []


@pytest.mark.parametrize(
    ("text", "languages", "files"),
    [
        ("Use double quotes in Python", {"python"}, "all"),
        ("In TypeScript, use single quotes", {"typescript"}, "all"),
        ("Use single quotes except in Python", {"javascript", "typescript"}, "all"),
        ("No emoji in commit messages", {"commit"}, "all"),
        ("Never use an em dash (—) in code comments; use a hyphen instead", {"comment"}, "all"),
        ("No any, except in tests", {"typescript"}, "source"),
        ("In tests, never use any", {"typescript"}, "tests"),
    ],
)
def test_a_check_applies_where_the_sentence_says(text, languages, files):
    [check] = arm(text).checks
    assert (set(check.languages), check.files) == (languages, files)


def test_a_language_in_the_name_of_a_document_settles_what_a_line_leaves_open():
    title = {"origin": Origin(headings=("Python working agreements",), has_title=True)}
    assert arm("Always declare return types", **title).checks[0].languages == ("python",)
    assert "prose" in arm("No em dashes", **title).checks[0].languages


def test_a_database_in_a_heading_s_stack_does_not_confine_its_lines_to_sql():
    assert names("Our stack (Hono, Postgres) >> No empty catch blocks") == {"no-empty-catch"}
    assert names("Fiddly things >> UK spelling") == {"british-spelling"}


def test_the_languages_of_a_file_settle_what_a_line_leaves_open():
    def languages(text):
        return {language for check in arm(text, origin=Origin(about=("dart",))).checks for language in check.languages}

    assert languages("Name classes in PascalCase") == {"dart"}
    assert languages("Use trailing commas") == set()
    assert languages("No default exports") == {"javascript", "typescript"}
    assert languages("In Python, use single quotes") == {"python"}
    assert {"dart", "python"} <= languages("No TODO comments")


def test_a_line_of_a_file_arms_nothing_after_words_that_may_say_what_it_is_for():
    in_a_file = {"origin": Origin("rules.md")}
    assert arm("Merge badge variants through the theme helper; never use string concatenation").checks
    assert not arm("Merge badge variants through the theme helper; never use string concatenation", **in_a_file).checks
    assert arm("Never use string concatenation; it hides missing spaces between fragments", **in_a_file).checks
    assert not arm("The porting step copies every patch across by itself (no push)", **in_a_file).checks
    assert arm("No emoji, especially the green tick and the rocket", **in_a_file).checks
    assert arm("No corporate pep talks or jolly banter, no emoji", **in_a_file).checks


@pytest.mark.parametrize("heading", ["Styles", "Components"])
def test_a_heading_on_the_front_end_keeps_its_lines_out_of_other_languages(heading):
    [check] = arm("Indent with tabs", origin=Origin(headings=(heading,))).checks
    assert "javascript" in check.languages and "python" not in check.languages


def test_a_line_s_own_kind_of_text_outranks_its_heading_s():
    assert arm("No emoji in Slack messages", origin=Origin(headings=("Email",))).only_in == ("slack",)
    assert arm("Never open a post with a question", origin=Origin(headings=("Blog",))).only_in == ("blog",)


def test_the_category_and_language_settle_what_semicolons_mean():
    assert names("No semicolons") == {"js-no-semicolons"}
    assert names("No semicolons", category="writing") == {"prose-no-semicolon"}
    assert names("No semicolons", languages=("ruby",)) == set()


@pytest.mark.parametrize(("older", "newer"), pairs("replaced"))
def test_the_newer_of_two_opposed_rules_replaces_the_older(tools, older, newer):
    tools.learn(older)
    assert "It replaced" in tools.learn(newer)
    assert [rule.text for rule in tools.attune.profile.rules.values() if rule.status == "active"] == [newer]


@pytest.mark.parametrize(("older", "newer"), pairs("both_stay"))
def test_rules_that_are_merely_similar_both_stay(tools, older, newer):
    tools.learn(older)
    tools.learn(newer)
    assert [rule.status for rule in tools.attune.profile.rules.values()] == ["active", "active"]


@settings(max_examples=500)
@given(st.text(max_size=limits.RULE_CHARS) | st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join))
@example("No \ud800 em dashes")
@example("Keep lines under ８０ characters")
def test_any_text_is_read_and_arms_only_checks_that_exist(text):
    armed = arm(text)
    assert all(is_known(check) and check.languages for check in armed.checks)
    assert all(stance.side for stance in armed.stances)


@pytest.mark.parametrize(
    "entry", [pytest.param(e, id=name) for group in ("cased", "lower") for name, e in rewrites.TABLE[group].items()]
)
def test_each_rewrite_does_what_its_example_shows(entry):
    given, wanted = entry["example"].split(" => ")
    assert rewrites.normalise(given) == wanted

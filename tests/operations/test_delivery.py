"""Everything that applies is served, as typed, and past the budget in the order that matters."""

import pytest

from tests.support import write

SWIFT = "## Swift\n" + "".join(f"- Keep view number {n} free of logic and of state\n" for n in range(300))


def bring_in(person, text):
    person.run("import", write(person.home / "rules.md", text))


def test_a_hundred_rules_all_arrive_in_about_the_file_s_size(tools, person):
    text = "".join(f"- Keep widget number {n} small and plain\n" for n in range(100))
    bring_in(person, text)
    read = tools("read_profile", task="Fix the cart")
    assert all(line in read for line in text.splitlines())
    assert len(read) < 1.5 * len(text)


def test_text_arrives_as_typed(tools, person):
    rule = "Name components like <UserCard>, and write Array<T> & friends"
    tools.learn(rule)
    assert rule in tools("read_profile") and rule in person.run("export", "--to", "text")


def test_the_budget_is_in_bytes(tools, person):
    bring_in(person, "".join(f"- 変数名{n}は必ず英語で書いてください\n" for n in range(400)))
    read = tools("read_profile")
    assert 8_000 < len(read.encode()) <= 9_000
    assert f"Left out: {400 - read.count('変数名')} rules" in read


def test_spare_room_is_not_filled_with_languages_that_the_project_lacks(tools, person, project):
    write(project / "a.py", "")
    bring_in(person, f"{SWIFT}## Python\n- Keep modules small\n## Life\n- I'm allergic to peanuts\n")
    read = tools("read_profile", task="What should I make for dinner?")
    assert "peanuts" in read and "modules" in read and "view number" not in read
    assert "300 for Swift" in read and "300 for Swift" in person.run("status")
    assert "view number" in tools("read_profile", paths=["App.swift"])


def test_past_the_budget_a_pin_comes_first_and_inferred_formatting_last_on_one_line(tools, person, project):
    write(project / "a.js", "function loadAll() {\n  return 'a'\n}\n" * 20)
    person.run("scan")
    [line] = [line for line in tools("read_profile").splitlines() if "JavaScript" in line]
    assert "single quotes" in line and "semicolons" in line
    bring_in(person, "".join(f"- Keep widget number {n} small and plain\n" for n in range(400)))
    tools("edit_rule", id=tools.rule("number 399").id, pinned=True)
    read = tools("read_profile")
    assert "number 399" in read.splitlines()[3] and "single quotes" not in read


@pytest.mark.parametrize("asked", ["work email", "Work emails", "email"])
def test_a_context_is_found_by_its_other_names(tools, asked):
    tools.learn("Sign off with Cheers", context="work email")
    tools.learn("Open with a joke", context="blog")
    read = tools("read_profile", context=asked)
    assert "Cheers" in read and "joke" not in read


def test_an_unclear_or_unknown_context_names_those_that_exist(tools):
    for name in ("work email", "family email"):
        tools.learn(f"Be kind in {name}", context=name)
    for asked in ("email", "sermon"):
        assert '"family email", "work email"' in tools("read_profile", context=asked)


def test_with_no_sign_of_the_language_a_relevant_rule_for_any_comes_first(tools, person):
    tools.learn("Keep widgets small")
    tools.learn("In Rust, borrow the invoice")
    person.settings(maxInjectedRules=1)
    assert "borrow" in tools("read_profile", task="Total the invoice")
    assert "borrow" not in tools("read_profile", task="Total the invoice in Python")

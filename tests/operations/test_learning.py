import random

import pytest

from attune_mcp.operations import erasing, health, review, stating
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.edits import edit_distance
from attune_mcp.operations.scan import scan
from attune_mcp.taste import bandit
from attune_mcp.taste.rewards import reward
from tests.conftest import Tools
from tests.support import write

SINGLE = "In JavaScript: Use single quotes for strings"
DOUBLE = "In JavaScript: Use double quotes for strings"


def requote(tools, name, to="'", places=1, **more):
    final = "".join(f"const {name}{number} = {to}quokka{to};\n" for number in range(places))
    draft = final.replace(to, '"' if to == "'" else "'")
    return tools("record_feedback", signal="edit", draft=draft, final=final, path="a.js", **more)


def test_rewards_follow_the_table():
    table = {
        "accept": 1,
        "reject": -1,
        "test_pass": 0.4,
        "test_fail": -0.4,
        "lint_pass": 0.2,
        "lint_fail": -0.2,
        "tool_success": 0.1,
        "tool_failure": -0.2,
    }
    assert {signal: reward(signal) for signal in table} == table
    assert [reward("edit", distance) for distance in (0, 0.5, 1)] == [1, 0.3, -0.4]


def test_two_agreeing_edits_serve_and_arm_a_rule_for_that_project_and_language(tools, attune, project, person):
    assert "Noted a habit" in requote(tools, "a")
    assert "already counted" in requote(tools, "a")
    assert SINGLE not in tools("read_profile")
    assert "Learned" in requote(tools, "b")
    assert SINGLE in tools("read_profile")
    assert tools("check_draft", text='f("a")', path="b.js").startswith("WARN")
    assert tools("check_draft", text='f("a")', path="b.py").startswith("UNCHECKED")
    assert SINGLE not in tools("read_profile", project=str(person.repository("other")))
    assert b"quokka" not in person.stored_bytes()
    assert person.run("why", tools.rule("single").id).count("an edit agreed") == 2


def test_one_edit_that_switches_many_places_is_enough_and_two_projects_make_it_global(tools, person):
    requote(tools, "a", places=6, project=str(person.repository("one")))
    assert SINGLE not in tools("read_profile")
    requote(tools, "a", places=6, project=str(person.repository("two")))
    assert SINGLE in tools("read_profile")
    assert tools("read_profile", project=str(person.home / "two")).count(SINGLE) == 1


def test_a_change_of_mind_lowers_and_then_replaces_an_inferred_rule(tools):
    for name in "abcdef":
        requote(tools, name)
    assert tools.rule("single").confidence == 0.8
    assert "Lowered" in requote(tools, "g", '"')
    assert SINGLE in tools("read_profile")
    requote(tools, "h", '"')
    assert DOUBLE in tools("read_profile")
    assert SINGLE not in tools("read_profile")


def test_edits_against_a_stated_rule_raise_a_conflict_that_the_person_settles(tools, project, person):
    tools.learn("Use double quotes")
    assert all("conflict" in requote(tools, name) for name in "abcdef")
    assert "Use double quotes" in tools("read_profile")
    assert SINGLE not in tools("read_profile")
    assert "Conflict" in person.run("status")
    person.run("confirm", tools.rule("single").id)
    assert tools("check_draft", text='f("a")', path="b.js").startswith("BLOCK")


def test_a_forgotten_habit_is_not_learned_again(tools):
    requote(tools, "a", places=6)
    requote(tools, "c")
    tools("forget_rule", id=tools.rule("single").id)
    requote(tools, "b", places=6)
    assert SINGLE not in tools("read_profile")


@pytest.mark.parametrize(
    ("draft", "final"),
    [
        ("const a = 1;\n", "const a = 2;\n"),
        ("console.log(a);\nrun(a);\n", "export function quite(different) { return different.indeed; }\n"),
        ('f("a");\ng("b");\n', 'f("a");\n'),
        ('f("a", "b", "c", "d");\n', 'f(\'a\', "b", "c", "d");\n'),
    ],
    ids=["no convention", "rewritten", "deleted", "mostly left"],
)
def test_an_edit_that_shows_no_habit_teaches_nothing_and_says_so(tools, draft, final):
    for number in range(4):
        answer = tools(
            "record_feedback", signal="edit", draft=f"// {number}\n{draft}", final=f"// {number}\n{final}", path="a.js"
        )
        assert "Nothing was learned" in answer
    assert not tools.attune.profile.rules


def test_prose_edits_teach_rules_and_nudge_axes(tools):
    for subject in ("cache", "queue"):
        draft = f"Perhaps the {subject} failed — it seems to be full. It might be old, and we should probably clear it."
        final = f"The {subject} failed: it is full. It is old, and we should clear it."
        tools("record_feedback", signal="edit", draft=draft, final=final)
    read = tools("read_profile", dimensions=["writing"])
    assert "Never use em dashes" in read
    assert "State findings as facts" in read


def test_auto_learn_off_records_nothing(tools, person):
    person.settings(autoLearn=False)
    assert "autoLearn is off" in requote(tools, "a", places=6)
    assert tools.attune.profile.events == 0


def test_a_verdict_moves_only_the_rules_that_the_draft_broke_and_never_to_blocking(tools):
    tools.learn("Never use var")
    tools.learn("Never use eval")
    for _ in range(50):
        tools("record_feedback", signal="reject", draft="var a", path="a.js")
    assert (tools.rule("var").confidence, tools.rule("eval").confidence) == (0.8, 0.75)
    for _ in range(60):
        tools("record_feedback", signal="accept", draft="var a", path="a.js")
    assert (tools.rule("var").confidence, tools.rule("eval").confidence) == (0.6, 0.75)
    assert "often overruled" in {point.kind for point in health.evaluate(tools.call).points}


def test_our_own_text_fed_back_a_hundred_times_changes_nothing(tools, person, project):
    tools.learn("Never use em dashes")
    tools.learn("Keep modules small", language="python", paths=["src/**"])
    requote(tools, "a", places=6)
    tools.react("short_vs_long", "right")
    before, block = person.json("profile"), tools("read_profile")
    for number in range(100):
        tools("record_feedback", signal="edit", draft=f"Draft {number}", final=f"Draft {number}{block}")
        sources = [{"provenance": "user_claimed_authored_sample", "content": block * 3}]
        tools("submit_onboarding", request_id=f"request-{number}", dimension="writing", selections=[], sources=sources)
        for line in block.splitlines():
            tools.answer("learn_rule", text=line, scope="global")
            if "_vs_" in line:
                tools.answer("update_profile", axis="short_vs_long", direction="right", strength="clear", reason=line)
    person.run("import", write(person.home / "echo.md", block))
    assert person.json("profile") == before


def work_for(tools, clock, days, **arguments):
    for _ in range(days):
        clock.pass_days(1)
        read = tools("read_profile", **arguments)
        tools.upkeep()
    return read


def test_decay_is_computed_on_reading_and_never_drops_a_stated_rule(tools, attune, clock, person):
    tools.learn("Keep widgets small", language="python")
    tools.learn("Keep gadgets small", speaker="user")
    requote(tools, "a", places=6)
    requote(tools, "b")
    assert SINGLE in work_for(tools, clock, 29, task="a poem")
    assert SINGLE not in work_for(tools, clock, 31, task="a poem")
    for opened in (attune, Attune(person.data, clock=clock)):
        confidences = [opened.profile.confidence(tools.rule(word)) for word in ("widgets", "gadgets")]
        assert confidences == pytest.approx([0.6375, 0.9], abs=0.002)
    retired = [faded.text for faded in health.decay(tools.call, dry_run=False) if faded.retired]
    assert retired == ["Use single quotes for strings"]
    assert "widgets" in tools("read_profile", task="a widget")
    tools.upkeep()
    assert attune.profile.confidence(tools.rule("widgets")) == 0.75


def test_only_days_of_use_count_and_a_rule_about_to_fade_is_announced(tools, clock, project):
    requote(tools, "a", places=6)
    clock.pass_days(300)
    assert SINGLE in work_for(tools, clock, 29, task="a poem")
    assert [question.kind for question in review.questions(tools.call)] == ["fading"]
    review.answer(tools.call, *review.questions(tools.call), keep=True)
    assert SINGLE in work_for(tools, clock, 29, task="a poem")
    assert SINGLE not in work_for(tools, clock, 15, task="a poem")


def test_reward_goes_to_what_was_served_even_after_a_restart(tools, person, clock):
    ref = tools("read_profile", task="fix the crash").split('ref="')[1].split('"')[0]
    tools("read_profile", task="write tests for the cart")
    tools.upkeep()
    restarted = Tools(Attune(person.data, clock=clock))
    for signal, given in (("reject", ref), ("accept", ""), ("accept", "made-up")):
        answer = restarted("record_feedback", signal=signal, ref=given)
        assert not any(word in answer for word in ("reward", "arm"))
    assert person.json("eval")["arms"] == {
        "fix": {"minimal": {"rewards": 1, "mean": -1}},
        "test": {"minimal": {"rewards": 1, "mean": 1}},
    }


def test_an_arm_fills_spare_slots_and_never_displaces_a_relevant_rule(tools, person):
    person.settings(maxInjectedRules=2)
    tools.learn("Wrap migrations in a transaction", category="architecture")
    tools.learn("Assert on behaviour", category="testing")
    tools.learn("Ask before renaming", speaker="user")
    assert "renaming" in tools("read_profile", task="add a migration")
    for arm in bandit.ARMS:
        tools("record_feedback", signal="accept" if arm == "test_first" else "reject", ref=bandit.REFS["refactor", arm])
    reads = []
    for _ in range(5):
        reads.append(tools("read_profile", task="refactor a migration"))
        tools("record_feedback", signal="accept", ref=bandit.REFS["refactor", "test_first"])
    assert all("migrations" in read for read in reads)
    assert sum("behaviour" in read for read in reads) >= 3


def test_the_bandit_settles_on_the_best_arm():
    randomness, tallies, late = random.Random(3), {}, []
    for _ in range(400):
        arm = bandit.choose_arm(tallies, lambda _: randomness.random())
        won = randomness.random() < (0.9 if arm == "safety_first" else 0.4)
        tallies.setdefault(arm, bandit.Tally()).add(1 if won else -1)
        late = [*late[-99:], arm]
    assert late.count("safety_first") > 85


def test_scan_learns_clear_majorities_from_the_project_s_own_files(tools, person):
    own = "".join(f"export function loadItem{n}() {{\n    return 'quokka'\n}}\n" for n in range(12))
    foreign = own.replace("'", '"') * 5
    mixed = "a = 'x'\nb = \"y\"\n" * 10
    files = {"src/a.js": own, "src/b.py": mixed, "pnpm-lock.yaml": "", ".gitignore": "ignored/\n"}
    files |= {"ignored/a.js": foreign, "vendor/a.js": foreign, "src/c.js": "// @generated\n" + foreign}
    person.cwd = person.repository(files=files | {"package.json": '{"devDependencies": {"vitest": "3"}}'})
    for number in range(10):
        person.git("commit", "--allow-empty", "-qm", f"fix: mend quokka {number}", cwd=person.cwd)
    assert "12 of 12" in person.run("scan", "--dry-run")
    assert not person.rules()
    assert "no clear majority in python quotes" in person.run("scan")
    learned = person.rules()
    for words in (
        "single quotes",
        "Omit semicolons",
        "4 spaces",
        "named exports",
        "pnpm",
        "Vitest",
        "Conventional",
        "camelCase",
    ):
        assert sum(words in text for text in learned) == 1, words
    assert all(rule["scope"] == "project" and rule["confidence"] <= 0.8 for rule in learned.values())
    person.run("forget", learned["Indent with 4 spaces"]["id"])
    stored = (person.data / "events.jsonl").read_bytes()
    assert "Learned 0 new rules" in person.run("scan")
    assert (person.data / "events.jsonl").read_bytes() == stored
    assert b"quokka" not in person.stored_bytes()


def test_eval_names_each_problem_with_its_command(tools, person):
    tools.learn("Keep pull requests small and focused")
    tools.learn("Keep your pull requests small, focused")
    tools.learn("Use single quotes")
    person.run("import", write(person.home / "rules.txt", "Use double quotes"))
    requote(tools, "a")
    tools("record_feedback", signal="accept")
    report = person.json("eval")
    assert {point["kind"] for point in report["points"]} == {
        "conflict",
        "near-duplicate",
        "unchecked",
        "thin dimension",
    }
    assert all(point["fix"].startswith("attune ") for point in report["points"])
    assert "accept rate   ▅  50%" in person.run("eval")


@pytest.mark.parametrize("remove", [lambda call, key: stating.forget(call, [key]), erasing.erase])
def test_removing_a_promoted_habit_removes_the_projects_copies_too(tools, person, attune, remove):
    folders = [str(person.repository(name)) for name in ("one", "two")]
    for folder in folders:
        requote(tools, "a", places=6, project=folder)
    [promoted] = attune.profile.rules_in("")
    remove(tools.call, promoted.id)
    requote(tools, "b", places=6, project=folders[0])
    assert all(SINGLE not in tools("read_profile", project=folder) for folder in ("", *folders))


def test_code_with_no_path_is_refused_and_code_in_a_fence_is_learned_as_code(tools):
    draft, final = "const a = load();\nrun(a);\n", "const a = load()\nrun(a)\n"
    assert "path" in tools.refusal("record_feedback", signal="edit", draft=draft, final=final)
    for opening in ("Try this:", "Or this:"):
        tools(
            "record_feedback",
            signal="edit",
            draft=f"{opening}\n```js\n{draft}```",
            final=f"{opening}\n```js\n{final}```",
        )
    assert [rule.text for rule in tools.attune.profile.rules.values()] == ["Omit semicolons at the end of statements"]


def test_cutting_a_sentence_bans_nothing_that_was_in_it(tools):
    for subject in ("billing", "search", "export"):
        kept = f"The {subject} work goes on as planned, and the team will report on it at the end of next week."
        tools("record_feedback", signal="edit", draft=f"{kept} The **other** {subject} one stops!", final=kept)
    assert not tools.attune.profile.rules


def test_a_scanned_rule_lasts_while_it_is_used_and_a_new_scan_keeps_it_true(tools, attune, project, clock):
    source = write(project / "a.js", "f('a');\n" * 20)
    scan(tools.call, project, dry_run=False)

    def work_for_a_while(**arguments):
        return SINGLE in work_for(tools, clock, 50, task="Add a login form", **arguments)

    assert work_for_a_while(paths=["a.js"])
    work_for_a_while(paths=["a.py"])
    assert SINGLE not in tools("read_profile")
    scan(tools.call, project, dry_run=False)
    assert SINGLE in tools("read_profile")
    write(source, "f('a', \"b\");\n" * 20)
    scan(tools.call, project, dry_run=False)
    assert SINGLE not in tools("read_profile")


def test_the_edit_distance_of_long_texts_is_exact_when_close_and_bounded_when_not():
    words = ["a", "b"] * 50_000
    assert edit_distance(words, ["c", *words]) == 1
    assert edit_distance(words, ["c"] * 70_000) == 100_000

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attune_mcp.taste.axes import DIMENSIONS, SIDES
from attune_mcp.taste.axis_table import AXES, AXES_OF
from attune_mcp.taste.leaning import AxisState, side_at

sides = st.sampled_from(SIDES)
histories = st.lists(st.tuples(sides, st.sampled_from(["nudge", "clear", "select", "sample"])), max_size=30)


def after(history):
    state = AxisState()
    for side, kind in history:
        if kind == "select":
            state.select(side)
        elif kind == "sample":
            state.evidence().measure(side, 1.0)
        else:
            state.evidence().react(side, kind)
    return state


def other(side):
    return "left" if side == "right" else "right"


def test_the_table_has_thirty_axes_with_distinct_words():
    assert [len(AXES_OF[dimension]) for dimension in DIMENSIONS] == [8, 6, 8, 8]
    poles = [axis.pole(side) for axis in AXES.values() for side in SIDES]
    assert len({pole.statement for pole in poles}) == len({pole.directive for pole in poles}) == 60


@given(histories, sides)
def test_one_clear_reaction_turns_an_axis_whatever_the_history(history, side):
    before, now = after(history), after([*history, (side, "clear")])
    assert now.side == side
    if before.learned and before.learned.score and before.side == other(side) and abs(now.learned.streak) < 4:
        assert now.standing == "low"


@given(histories, sides)
def test_one_nudge_never_turns_an_established_axis_and_three_do(history, side):
    established = history + [(side, "nudge")] * 4
    assert (after(established).side, after(established).standing) == (side, "established")
    assert after([*established, (other(side), "nudge")]).side == side
    assert after(established + [(other(side), "nudge")] * 3).side == other(side)


@given(histories, sides, st.integers(1, 20))
def test_no_number_of_samples_outranks_a_selection(history, side, samples):
    assert after([*history, (side, "select")] + [(other(side), "sample")] * samples).side == side


def test_three_signals_do_not_establish_an_axis():
    assert after([("left", "clear")] * 3).standing == "growing"
    assert side_at(50) is None


def test_an_override_wins_masks_updates_and_clears_to_the_learned_position(tools):
    tools.react("short_vs_long", "right")
    tools("set_override", axis="short_vs_long", position=0)
    assert "masked" in tools.react("short_vs_long", "right")
    assert "(short_vs_long 0/100, set by hand)" in tools("read_profile")
    assert "87/100" in tools("set_override", axis="short_vs_long")


def test_a_context_keeps_its_own_evidence(tools, person):
    tools.react("casual_vs_formal", "right")
    tools.react("casual_vs_formal", "left", context="Launch copy")
    read = tools("read_profile")
    assert "- For launch copy: Write as people talk" in read
    assert "(casual_vs_formal 72/100, growing)" in read
    assert "launch" not in person.page().read_text()


def test_a_request_id_applies_once(tools):
    tools.react("short_vs_long", "left", request_id="reaction-1")
    tools.react("short_vs_long", "right")
    assert "Already recorded" in tools.react("short_vs_long", "left", request_id="reaction-1")
    assert tools.attune.profile.axes["short_vs_long"].side == "right"
    changed = {"axis": "short_vs_long", "direction": "right", "strength": "clear", "reason": "Said so"}
    assert "different payload" in tools.refusal("update_profile", request_id="reaction-1", **changed)


def test_a_read_holds_only_what_was_asked_for_and_has_evidence(tools):
    tools.react("short_vs_long", "left")
    tools.react("light_vs_dark", "right")
    read = tools("read_profile", dimensions=["visual"])
    assert "light_vs_dark" in read
    assert not any(word in read for word in ("short_vs_long", "muted_vs_vivid", "Said so", "{"))


@pytest.mark.parametrize("dimension", DIMENSIONS)
def test_a_usual_answer_fits_in_two_thousand_characters(tools, dimension):
    for axis in AXES_OF[dimension]:
        for _ in range(4):
            tools.react(axis.id, "left")
    for number in range(12):
        tools.learn(f"Keep the state of widget {number} close to where it is used")
    assert len(tools("read_profile", dimensions=[dimension])) <= 2_000


def test_the_largest_profile_stays_in_budget_and_counts_what_it_left_out(tools, person):
    person.settings(maxInjectedRules=100)
    for number, axis in enumerate(AXES):
        tools.react(axis, "left")
        tools.react(axis, "left", context=f"context {number}")
        tools.learn(f"Rule {number} " + "says a great deal " * 26)
    with person.page().open("a") as page:
        page.writelines(f"A long note, number {number}, {'with many words ' * 9}\n" for number in range(50))
    read = tools("read_profile")
    assert len(read.encode()) <= 9_000
    assert f"Left out: {30 - read.count('- Rule ')} rules" in read
    assert f"{50 - read.count('- Note: ')} notes" in read

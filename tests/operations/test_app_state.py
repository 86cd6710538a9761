import time

from attune_mcp.operations import overview
from attune_mcp.operations.app_state import app_state
from attune_mcp.taste.axis_table import AXES
from tests.support import write


def test_the_trend_goes_by_the_person_s_own_day(tools, clock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "PST8")
        time.tzset()
        clock.now = 20_000 * 86_400 + 22 * 3_600  # two in the afternoon there
        tools("record_feedback", signal="accept")
        clock.now += 4 * 3_600
        tools("record_feedback", signal="reject")
        tools.upkeep()
    time.tzset()
    assert [(point.day, point.accept_rate) for point in overview.trend(tools.call)] == [(20_000, 0.5)]


def test_the_texts_decide_whether_a_draft_was_touched(tools):
    tools("record_feedback", signal="accept", draft="One plain thing.", final="Quite another matter.")
    tools.upkeep()
    assert app_state(tools.call).trend[0].accept_rate == 0
    tools("record_feedback", signal="edit", draft="The same.", final="The same.")
    tools.upkeep()
    assert app_state(tools.call).trend[0].accept_rate == 0.5


def test_a_remark_on_a_statement_is_not_served_against_the_other_side(tools, person):
    left, right = (AXES["short_vs_long"].pole(side).statement for side in ("left", "right"))
    tools.react("short_vs_long", "left")
    write(person.page(), person.page().read_text().replace(left, f"{left} Mostly in quokka notes."))
    assert "quokka" in tools("read_profile")
    tools.react("short_vs_long", "right")
    assert left not in tools("read_profile")
    assert right in person.page().read_text()
    assert "quokka" in person.page().read_text()


def test_a_new_statement_goes_above_the_person_s_own_headings(tools, person):
    write(person.page(), "# Writing taste\n\n## Avoid\n\n- Puns\n")
    tools.react("short_vs_long", "left")
    assert person.page().read_text().endswith("\n## Avoid\n\n- Puns\n")

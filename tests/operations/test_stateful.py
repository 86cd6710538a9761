"""Any sequence of operations, restarts and clock jumps leaves a store that agrees with its own log."""

import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from attune_mcp.operations import erasing, health, history, stating
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.page_keeper import sides_of
from attune_mcp.operations.sharing import importing, packages
from attune_mcp.taste import fold
from attune_mcp.taste.errors import AttuneError
from tests.conftest import Clock, Tools
from tests.support import write

AXES = st.sampled_from(["short_vs_long", "flat_vs_hedged"])
SIDES = st.sampled_from(["left", "right"])
TEXTS = st.sampled_from(
    ["Use single quotes", "Use double quotes", "Always squash commits", "Never squash commits", "Never use var"]
)
QUOTED = ["a = 'x'\n", 'a = "x"\n']


class Life(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.temporary = tempfile.TemporaryDirectory()
        self.folder, self.clock, self.count = Path(self.temporary.name), Clock(), 0
        (self.folder / "project" / ".git").mkdir(parents=True)
        self.restart(keep_snapshot=True)

    def teardown(self):
        self.temporary.cleanup()

    def fresh(self):
        tools = Tools(Attune(self.folder / "data", clock=self.clock))
        tools.folder = str(self.folder / "project")
        return tools

    @rule(keep_snapshot=st.booleans())
    def restart(self, keep_snapshot):
        if not keep_snapshot:
            (self.folder / "data" / "profile.json").unlink(missing_ok=True)
        self.tools = self.fresh()
        self.attune = self.tools.attune

    @rule(days=st.sampled_from([-400, 2, 45]))
    def time_passes(self, days):
        self.clock.pass_days(days)
        self.tools("read_profile", task="quotes and commits")
        self.tools.upkeep()

    @rule(axis=AXES, side=SIDES, context=st.sampled_from(["", "memos"]), elsewhere=st.booleans())
    def react(self, axis, side, context, elsewhere):
        (self.fresh() if elsewhere else self.tools).react(axis, side, context=context)

    @rule(axis=AXES, position=st.none() | st.integers(0, 100))
    def override(self, axis, position):
        self.tools("set_override", axis=axis, position=position)

    @rule(axis=AXES, side=SIDES)
    def onboard(self, axis, side):
        selections = [{"axis": axis, "side": side}]
        self.tools("submit_onboarding", request_id=axis + side, dimension="writing", selections=selections)

    @rule()
    def delete_last_line_of_page(self):
        if (page := self.attune.store.pages.path("writing")).exists():
            page.write_text("".join(page.read_text().splitlines(keepends=True)[:-1]))

    @rule(text=TEXTS, scope=st.sampled_from(["global", "project"]), speaker=st.sampled_from(["user", "assistant"]))
    def learn(self, text, scope, speaker):
        self.tools.learn(text, scope, speaker=speaker)

    @rule(text=TEXTS, as_package=st.booleans())
    def bring_in(self, text, as_package):
        path = write(self.folder / "rules.txt", text)
        if as_package:
            packages.add_package(self.tools.call, path, in_project=False)
        else:
            importing.import_files(self.tools.call, [path], dry_run=False)

    @rule(flip=st.booleans(), signal=st.sampled_from(["edit", "accept", "reject", "test_pass"]))
    def feedback(self, flip, signal):
        self.count += 1
        draft, final = (f"{QUOTED[index]}b = {self.count}" for index in (flip, not flip))
        self.tools(
            "record_feedback", signal=signal, draft=draft, final=final if signal == "edit" else None, path="a.py"
        )

    @rule(
        choice=st.integers(0, 9),
        action=st.sampled_from([stating.forget, stating.confirm, lambda call, ids: erasing.erase(call, *ids)]),
    )
    def act_on_a_rule(self, choice, action):
        if ids := [key for key, known in self.attune.profile.rules.items() if known.text]:
            action(self.tools.call, [ids[choice % len(ids)]])

    @rule()
    def undo(self):
        with suppress(AttuneError):
            history.undo(self.tools.call)

    @rule()
    def redo(self):
        with suppress(AttuneError):
            history.redo(self.tools.call)

    @rule(choice=st.integers(0, 9), text=TEXTS, pinned=st.booleans())
    def edit(self, choice, text, pinned):
        if ids := list(self.attune.profile.rules):
            self.tools.answer("edit_rule", id=ids[choice % len(ids)], text=text, pinned=pinned)

    @rule()
    def decay(self):
        health.decay(self.tools.call, dry_run=False)

    @invariant()
    def memory_snapshot_log_and_page_agree(self):
        read = self.tools("read_profile")
        profile = self.attune.profile
        assert profile == self.fresh().attune.profile == fold.replay(self.attune.store.log.history()).profile
        assert read == self.fresh()("read_profile")
        assert self.attune.store.pages.read("writing").statements == set(sides_of(profile, "writing").items())
        assert not ("Use single quotes [" in read and "Use double quotes [" in read)
        assert not ("Always squash" in read and "Never squash" in read)


TestLife = Life.TestCase
TestLife.settings = settings(max_examples=40, stateful_step_count=30)

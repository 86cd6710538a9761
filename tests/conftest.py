import pytest
from hypothesis import HealthCheck, Phase, settings

from attune_mcp.operations import upkeep
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.call import Call
from attune_mcp.tools import calls
from attune_mcp.tools.table import TOOLS
from tests.support import Person

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
    phases=(Phase.explicit, Phase.generate),
)
settings.load_profile("seeded")


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now

    def pass_days(self, days):
        self.now += days * 86_400


class Tools:
    """The tools without the protocol, on real files: for the many cases where a process each would be too slow."""

    def __init__(self, attune):
        self.attune = attune
        self.folder = ""

    @property
    def call(self):
        """As the person, in the present folder."""
        return Call(self.attune, self.folder)

    def answer(self, tool, /, speaker="assistant", **arguments):
        return calls.answer(self.call._replace(speaker=speaker, client="tests"), TOOLS[tool], arguments)

    def __call__(self, tool, /, **arguments):
        answer = self.answer(tool, **arguments)
        assert not answer.is_error, answer.text
        return answer.text

    def refusal(self, tool, /, **arguments):
        answer = self.answer(tool, **arguments)
        assert answer.is_error, answer.text
        return answer.text

    def upkeep(self):
        upkeep.roll_up_signals(self.call)
        upkeep.tidy(self.call)

    def learn(self, text, scope="global", **arguments):
        return self("learn_rule", text=text, scope=scope, **arguments)

    def react(self, axis, direction, strength="clear", **arguments):
        return self("update_profile", axis=axis, direction=direction, strength=strength, reason="Said so", **arguments)

    def rule(self, words):
        [rule] = [rule for rule in self.attune.profile.rules.values() if words in rule.text]
        return rule


@pytest.fixture(autouse=True)
def person(tmp_path, monkeypatch):
    someone = Person(tmp_path)
    monkeypatch.setenv("HOME", str(someone.home))
    for name in (
        "ATTUNE_HOME",
        "ATTUNE_PROJECT",
        "CLAUDE_PROJECT_DIR",
        "CLAUDE_CONFIG_DIR",
        "CODEX_HOME",
        "COPILOT_HOME",
        "GEMINI_CLI_HOME",
        "XDG_CONFIG_HOME",
    ):
        monkeypatch.delenv(name, raising=False)
    return someone


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def attune(person, clock):
    return Attune(person.data, clock=clock)


@pytest.fixture
def tools(attune):
    return Tools(attune)


@pytest.fixture
def project(person, tools):
    person.cwd = person.repository()
    tools.folder = str(person.cwd)
    return person.cwd

"""What only the person's own page may do. Each field of an action is one of its arguments."""

from pathlib import Path
from typing import Any, ClassVar

import msgspec

from attune_mcp.operations import history, review, stating, switches, voices, why
from attune_mcp.operations.call import Call
from attune_mcp.operations.sharing import importing, sources
from attune_mcp.taste.errors import AttuneError
from attune_mcp.tools import resources


class Action(msgspec.Struct, forbid_unknown_fields=True):
    name: ClassVar[str]

    def run(self, call: Call) -> object:
        raise NotImplementedError


class Read(Action):
    name = "read"
    id: str

    def run(self, call: Call) -> object:
        if (found := resources.read_resource(call, self.id)) is None:
            raise AttuneError("There is no such resource.")
        return msgspec.Raw(found[0]) if found[1] == resources.JSON else found[0]


class Confirm(Action):
    name = "confirm"
    ids: list[str]

    def run(self, call: Call) -> None:
        stating.confirm(call, self.ids)


class Forget(Action):
    name = "forget"
    ids: list[str]

    def run(self, call: Call) -> None:
        stating.forget(call, self.ids)


class Reverse(Action):
    name = "reverse"
    event: str

    def run(self, call: Call) -> None:
        history.reverse(call, self.event)


class Why(Action):
    name = "why"
    id: str

    def run(self, call: Call) -> object:
        return why.why(call, self.id).evidence


class AnswerQuestion(Action):
    name = "answer"
    question: review.Question
    keep: bool

    def run(self, call: Call) -> None:
        review.answer(call, self.question, keep=self.keep)


class AddToVoice(Action):
    name = "add_to_voice"
    voice: str
    texts: list[str]

    def run(self, call: Call) -> None:
        voices.add_to_voice(call, self.voice, [voices.counts_in(text) for text in self.texts])


class RemoveVoice(Action):
    name = "remove_voice"
    voice: str

    def run(self, call: Call) -> None:
        voices.remove_voice(call, self.voice)


class ChangeSetting(Action):
    name = "change_setting"
    setting: str
    value: Any

    def run(self, call: Call) -> None:
        switches.change_setting(call, switches.setting_named(self.setting), self.value)


class RuleFiles(Action):
    name = "rule_files"

    def run(self, call: Call) -> object:
        return [str(path) for path in sources.candidate_files(call)]


class Import(Action):
    name = "import"
    path: str
    dry_run: bool

    def run(self, call: Call) -> object:
        path = Path(call.folder, Path(self.path).expanduser())
        return importing.import_files(call, [path], dry_run=self.dry_run, scope=None, may_leave=lambda _: False)


class Projects(Action):
    name = "projects"

    def run(self, call: Call) -> object:
        return sorted(folder for folder in call.attune.checkouts.get().by_path if Path(folder).is_dir())

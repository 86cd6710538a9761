"""Lines that only make an exception to other rules: "Emoji are fine in Slack", "Tests don't need type hints"."""

from attune_mcp.english.clauses import Clause, clauses
from attune_mcp.english.exceptions import spared_by
from attune_mcp.english.literals import with_stand_ins
from attune_mcp.english.mentions import Wordings
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.provisos import MAY_BE_A_PROVISO, Proviso, proviso_in
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.vocabulary import Topic
from attune_mcp.taste.readings import JUDGMENT, Permit, Spared

_A_LABEL = r"^(?:exceptions?|but|note)\b[:,]? "
_IN_CASES_UNKNOWN = Spared(excepting=(JUDGMENT,))


class PermitReader:
    def __init__(self, wordings: Wordings, places: Places) -> None:
        self._wordings = wordings
        self._places = places

    def _subjects(self, text: str, what: str = "") -> dict[str, Topic | None]:
        """The conventions that it names, and the words and names that it quotes."""
        as_a_ban = normalise(f"never use {what}") if what else ""
        topics = [*self._wordings.topics(normalise(text)), *self._wordings.topics(as_a_ban)]
        names = [literal.text.lower().strip(".()") for literal in with_stand_ins(text)[1]]
        return dict.fromkeys(names) | {topic.id: topic for topic in topics}

    def _spared(self, topic: Topic | None, readings: list[Proviso]) -> Spared:
        leeway, is_prose = topic.exceptions if topic else {}, topic is not None and topic.category == "writing"
        for proviso in readings:
            spared = spared_by(Clause("", provisos=(proviso,)), self._places, leeway, is_prose=is_prose)
            if spared is not None:
                return spared
        return _IN_CASES_UNKNOWN

    def permits(self, text: str, normalised: str, heading: str) -> tuple[Permit, ...]:
        """The nearest heading may be the place that the line leaves out, or the rule that it stands under."""
        said = clauses(compiled(_A_LABEL).sub("", normalised)) if has(MAY_BE_A_PROVISO, normalised) else []
        if not said or not (proviso := proviso_in(f"{said[0].text} {said[0].setting}".strip())):
            return ()
        subjects = self._subjects(text, proviso.what)
        subjects |= {} if any(subjects.values()) else self._subjects(heading)
        subjects |= {proviso.what: None} if proviso.what.replace("-", "").isalpha() else {}
        if proviso.where:
            readings = [Proviso("", proviso.where)]
        else:
            readings = [Proviso("", proviso.what), Proviso("", f"in {normalise(heading)}")]
        return tuple(Permit(name, self._spared(topic, readings)) for name, topic in subjects.items())

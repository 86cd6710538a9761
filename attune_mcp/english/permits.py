"""Lines that only make an exception to other rules: "Emoji are fine in Slack", "Tests don't need type hints"."""

from collections.abc import Iterator

from msgspec.structs import replace

from attune_mcp.english.attitudes import attitude
from attune_mcp.english.claims import Claim
from attune_mcp.english.clauses import Clause, clauses
from attune_mcp.english.commands import commands_named
from attune_mcp.english.exceptions import spared_by
from attune_mcp.english.literals import with_stand_ins
from attune_mcp.english.mentions import Wordings
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.provisos import Proviso, proviso_in
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.vocabulary import Topic
from attune_mcp.taste.readings import JUDGMENT, Permit, Reading, Spared

_A_LABEL = r"^(?:exceptions?|but|note)\b[:,]? "
# By itself, "can" or "may" more often describes a thing than allows it: "eval can run any code".
_ALLOWS = (
    r"\b(fine|ok|okay|allowed|i allow|permitted|acceptable|welcome|exempt\w*|exceptions?|optional|only"
    r"|not (need|apply|required|needed|necessary)|(can|may) (use|have|skip|omit)|you can|feel free)\b"
)
_TAKES_IT_BACK = (
    r"\b(not|isn't|aren't|never|no|avoid)\b(?! (need|apply|required|needed|necessary)\b)|\b(i|we) not need\b"
)
_LETS_SOME_OFF = r"^(?!(you|we|i) )\S.* (can|may) (use|have|skip|omit)\b"
_NEEDS = r"\w (needs?|requires?|uses?|have|has) (an? )?"
_IS_A_RULE = r"^(no|not|never|avoid|use|always|prefer) "
_IN_CASES_UNKNOWN = Spared(excepting=(JUDGMENT,))


def _on_commands(text: str, proviso: Proviso) -> Iterator[Permit]:
    """A guard can spare a flag, or what a command acts on, as in "rm -rf node_modules is fine", but no other cases."""
    for line in map(str.lower, commands_named(text)):
        command, _, operand = proviso.what.rpartition(" ")
        if line.startswith("-") and not proviso.where:
            yield Permit(line, Spared(excepting=(line,)))
        elif has(r" -\w+$", command) and line in (command, proviso.what) and not proviso.where:
            yield Permit(command, Spared(excepting=(operand,)))
        else:
            yield Permit(line, _IN_CASES_UNKNOWN)


class PermitReader:
    def __init__(self, wordings: Wordings, places: Places) -> None:
        self._wordings = wordings
        self._places = places

    def _spared(self, topic: Topic | None, readings: list[Proviso]) -> Spared:
        leeway, is_prose = topic.exceptions if topic else {}, topic is not None and topic.category == "writing"
        for proviso in readings:
            spared = spared_by(Clause("", provisos=(proviso,)), self._places, leeway, is_prose=is_prose)
            if spared is not None:
                return spared
        return _IN_CASES_UNKNOWN

    def _on_conventions(self, words: str, readings: list[Proviso]) -> Iterator[Permit]:
        """To allow one form of several, such as `console.error`, is to allow no other."""
        for topic, mentions in self._wordings.mentions(words):
            forms = tuple(filter(None, (mention.match.groupdict().get("only") for mention in mentions)))
            yield Permit(topic.id, Spared(excepting=forms) if forms else self._spared(topic, readings))

    def _on_names(self, text: str, readings: list[Proviso]) -> Iterator[Permit]:
        for literal in with_stand_ins(text)[1]:
            yield Permit(literal.text.lower().strip(".()"), self._spared(None, readings))

    def _of_the_other_side(self, claims: list[Claim]) -> Iterator[Permit]:
        """A wish for some cases only, as in "use default exports for React components"."""
        for claim in claims:
            if claim.spared or claim.topic.limit or claim.topic.category == "naming" or claim.side.startswith("!"):
                continue
            if claim.genres:
                yield Permit(claim.topic.id, Spared(genres=claim.genres), claim.side)
            elif claim.narrowing:
                place = Proviso("", f"for {claim.narrowing}")
                yield Permit(claim.topic.id, self._spared(claim.topic, [place]), claim.side)

    def _wished_for(self, normalised: str) -> Iterator[Permit]:
        """In cases that nothing here can tell, as in "email templates need inline styles"."""
        for clause in clauses(normalised)[:1] if has(_NEEDS, normalised) else ():
            for topic, [mention, *_] in self._wordings.mentions(clause.text):
                is_a_fault = not topic.sides[mention.side].says and not topic.subject and not topic.limit
                if (
                    is_a_fault
                    and has(f"{_NEEDS}$", mention.before)
                    and attitude(clause.text, *mention.match.span()) == "for"
                ):
                    yield Permit(topic.id, _IN_CASES_UNKNOWN)

    def with_permits(self, reading: Reading, text: str, normalised: str, claims: list[Claim], heading: str) -> Reading:
        """To let some off is no change of mind, so such a line takes no side against the rule."""
        if reading.checks:
            return reading
        if has(_LETS_SOME_OFF, normalised):
            reading = replace(reading, stances=())
        if has(_TAKES_IT_BACK, normalised):
            return reading
        permits = self._allowed(text, normalised, heading) or tuple(self._of_the_other_side(claims))
        permits = permits or tuple(self._wished_for(normalised))
        return replace(reading, permits=permits)

    def _allowed(self, text: str, normalised: str, heading: str) -> tuple[Permit, ...]:
        """The nearest heading may be the place that the line leaves out, or the rule that it stands under."""
        if not has(_ALLOWS, normalised):
            return ()
        said = clauses(compiled(_A_LABEL).sub("", normalised))
        if not said or not (proviso := proviso_in(f"{said[0].text} {said[0].setting}".strip())):
            return ()
        above = normalise(heading)
        places = [proviso.where] if proviso.where else [proviso.what, f"in {above}"]
        readings = [Proviso("", place) for place in places]
        as_a_ban = normalise(f"never use {proviso.what}")
        found = [*self._on_conventions(normalised, readings), *self._on_conventions(as_a_ban, readings)]
        if not found and has(_IS_A_RULE, above):
            found = [*self._on_conventions(above, readings), *self._on_names(heading, readings)]
        found += [*self._on_names(text, readings), *_on_commands(text, proviso)]
        if proviso.what.replace("-", "").isalpha():  # the name of a library, perhaps
            found.append(Permit(proviso.what, self._spared(None, readings)))
        return tuple(dict.fromkeys(found))

"""What the clauses of one rule ask for: its checks, its stances, and what is left unchecked."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.english.affixes import affix_checks
from attune_mcp.english.claims import Claim, ClaimReader, consistent
from attune_mcp.english.clauses import Clause
from attune_mcp.english.commit_parts import commit_part_checks
from attune_mcp.english.leftovers import Leftovers
from attune_mcp.english.mentions import Wordings
from attune_mcp.english.named_things import Named, NameReader
from attune_mcp.english.patterns import has
from attune_mcp.english.places import Places
from attune_mcp.english.reach import kinds_named
from attune_mcp.english.requirements import required_arguments, steps_unchecked
from attune_mcp.english.scenes import Scene
from attune_mcp.english.sections import section_checks
from attune_mcp.english.sentences import sentences
from attune_mcp.english.stances import plain_stances
from attune_mcp.taste.readings import PROSE, REQUIRED, RUN, SAY, Check, Spared, Stance

# After a clause that was not understood, such a one is about whatever that named: "write errors: short, with types".
_DESCRIBES_THE_LAST = r"^(\w+, )?with (?!no )|^(no more than|at most|under|max\w*) \d+ words|^\d+ sentences"
_KEEPS_THE_LAST = r"^keep (them |it .*\bchar)"  # "use sentence case for headings, and keep them under 8 words"


class Asks(NamedTuple):
    claims: list[Claim]
    checks: list[Check]
    stances: list[Stance]
    spared: list[Spared]
    unchecked: list[str]


def _are_examples(named: list[Named]) -> bool:
    return any(each.is_an_example and each.check.side != REQUIRED for each in named)


def _without_overlap(claims: list[Claim], named: list[Named], text: str) -> tuple[list[Claim], list[Named]]:
    """Examples in brackets only show a convention. A rule that lists its own words means those, and no list of ours."""
    if "(" in text and any(claim.spared and not claim.topic.is_a_word_list for claim in claims):
        named = [each for each in named if not each.is_an_example]
    if not _are_examples(named) and any(each.check.convention == SAY for each in named):
        claims = [claim for claim in claims if not claim.topic.is_a_word_list]
    return claims, named


def _with_its_remedy(claim: Claim, said: list[Clause]) -> Check:
    """As in "no em dashes, use a hyphen"."""
    words = "; ".join(clause.text for clause in said)
    fixes = (fix for asked, fix in claim.topic.remedies.items() if has(asked, words))
    return replace(claim.check, fix=next(fixes, None))


class AskReader:
    def __init__(self, wordings: Wordings, places: Places) -> None:
        self._wordings = wordings
        self._places = places
        self._claims = ClaimReader(wordings, places)
        self._names = NameReader(wordings, places)

    def _in_place(self, clause: Clause, scene: Scene) -> Clause:
        """With its heading's place, if it names none."""
        names_one = clause.setting or self._places.named(clause.text)
        return clause if names_one else clause._replace(setting=scene.frame.place)

    def _positions(self, said: list[Clause], scene: Scene) -> tuple[list[Claim], list[Stance]]:
        """Those on conventions, and those on anything else."""
        by_topic: dict[str, list[Claim]] = defaultdict(list)
        stances: list[Stance] = []
        for number, clause in enumerate(said):
            is_about_the_last = number and not by_topic and has(_DESCRIBES_THE_LAST, clause.text)
            claims = [] if is_about_the_last else self._claims.claims_in(clause, scene)
            if number and has(_KEEPS_THE_LAST, clause.text) and not self._places.genres(said[0].whole):
                claims = [claim for claim in claims if PROSE not in claim.languages]
            for claim in claims:
                by_topic[claim.topic.id].append(claim)
            if not claims:
                placed = self._in_place(clause, scene)
                stances += plain_stances(placed, scene.limited, self._places, is_first=not number)
        return [claim for claims in by_topic.values() for claim in consistent(claims)], stances

    def _with_names_and_arguments(
        self, checks: list[Check], text: str, said: list[Clause], scene: Scene
    ) -> list[Check]:
        of_its_file = tuple(each for each in scene.parsed if each in scene.presumed)
        has_no_exception = bool(said) and not any(clause.provisos or clause.exception for clause in said)
        asked = sentences(text)[0] if has_no_exception else text
        if on_names := affix_checks(asked, of_its_file or scene.parsed):
            checks = [check for check in checks if check.convention != SAY] + on_names
        return checks + (required_arguments(text) if "python" in scene.parsed else [])

    def _required_parts(self, text: str, said: list[Clause], scene: Scene) -> list[Check]:
        """Not every text needs a section, so the rule must be for one kind."""
        if in_commits := commit_part_checks(text):
            return in_commits
        is_for_one_kind = scene.frame.genres or kinds_named(said, [], self._places)
        return section_checks(text, self._places) if is_for_one_kind else []

    def _read(self, text: str, said: list[Clause], scene: Scene) -> Asks:
        claims, stances = self._positions(said, scene)
        named = self._names.named_in(text, [self._in_place(clause, scene) for clause in said], claims, scene)
        claims, named = _without_overlap(claims, named, text)
        armed = [(each.check, each.spared) for each in named]
        armed += [(_with_its_remedy(claim, said), claim.spared) for claim in claims if claim.spared]
        checks = [each for check, spared in armed for each in spared.applied_to(check)]
        checks = checks if claims else self._with_names_and_arguments(checks, text, said, scene)
        checks = checks or self._required_parts(text, said, scene)

        unchecked = ["other phrases of the kind"] if _are_examples(named) and not claims else []
        has_examples = ": " in text and any(claim.topic.has_examples for claim in claims)
        unchecked += Leftovers(checks, self._wordings, self._places).of(said, has_examples=has_examples)
        unchecked += [rest for claim in claims if claim.spared for rest in claim.rest]
        unchecked += steps_unchecked(text) if any(check.convention == RUN for check in checks) else []
        stances += [claim.stance for claim in claims]
        return Asks(claims, checks, stances, [spared for _, spared in armed], unchecked)

    def asks_in(self, text: str, said: list[Clause], scene: Scene) -> Asks:
        """Beside "em dashes", "semicolons" are those of prose."""
        found = self._read(text, said, scene)
        in_code = [claim.topic for claim in found.claims if claim.topic.category != "writing"]
        if len(in_code) == 1 and in_code[0].formatting and len(found.claims) > 1 and not scene.languages:
            as_writing = self._read(text, said, scene._replace(is_writing=True))
            return as_writing if len(as_writing.claims) == len(found.claims) else found
        return found

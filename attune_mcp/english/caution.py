"""A line of a file leans on the rest of that file, so less is armed from it than from a rule that stands alone."""

from msgspec.structs import replace

from attune_mcp.english.asks import Asks
from attune_mcp.english.claims import Claim
from attune_mcp.english.familiarity import Familiarity
from attune_mcp.english.lexicon import BUZZWORDS
from attune_mcp.english.libraries import LIBRARIES
from attune_mcp.taste.readings import IMPORT, PROSE, REQUIRED, RUN, SAY, Check


def _is_for_all_work(check: Check, claims: list[Claim]) -> bool:
    """Whether nobody would want it for just one part of their work, as they might a layout or a way to write."""
    claim = next((claim for claim in claims if claim.topic.id == check.convention), None)
    if claim is None:
        is_a_cliche = check.convention == SAY and check.side != REQUIRED and check.value in BUZZWORDS
        return is_a_cliche or check.convention == RUN or (check.convention == IMPORT and check.value in LIBRARIES)
    is_a_fault = claim.topic.category not in ("writing", "architecture", "ui") and not claim.topic.formatting
    return is_a_fault and check.side == "none" and not claim.narrowing


def only_for_all_work(asks: Asks) -> Asks:
    """For a line whose heading may name one part of the work."""
    holds_anywhere = all(_is_for_all_work(check, asks.claims) for check in asks.checks)
    return asks._replace(stances=[]) if holds_anywhere else Asks([], [], [], [], [])


def only_if_familiar(asks: Asks, familiarity: Familiarity) -> Asks:
    doubts = {check: familiarity.clause_in_doubt(check) for check in asks.checks}
    checks = [check for check in asks.checks if not doubts[check]]
    unchecked = dict.fromkeys([*asks.unchecked, *filter(None, doubts.values())] if checks else ())
    return asks._replace(checks=checks, unchecked=list(unchecked))


def with_layout_for(kinds: tuple[str, ...], asks: Asks) -> Asks:
    """In a file on emails, "no headings" is not for a README. A rule on wording still holds for all text."""
    open_ones = (claim for claim in asks.claims if PROSE in claim.languages and not claim.genres)
    layout = {claim.topic.id for claim in open_ones if claim.topic.shapes_a_text}
    checks = [replace(c, languages=(PROSE,), only_in=kinds) if c.convention in layout else c for c in asks.checks]
    return asks._replace(checks=checks)

"""A rule's category. It hides the rule from reads of other dimensions, so an unclear one stays general."""

from attune_mcp.english.claims import Claim
from attune_mcp.english.patterns import has
from attune_mcp.taste.readings import AFFIX, COMMENT, RUN, SAY, TOUCH, Category, Check

_BY_WORDS: dict[Category, str] = {
    "testing": r"\b(unit tests?|integration tests?|write tests|test coverage|mocks?|fixtures?|tdd)\b",
    "security": r"\b(sql injection|xss|csrf|sanitiz\w+|sanitis\w+|credentials|api keys?|secrets|passwords)\b",
    "performance": r"\b(memoi[sz]\w+|n\+1|lazy.load\w*|bundle size|hot paths?)\b",
    "naming": r"\b(variable|function|class|file) names\b|\bnaming\b",
    "architecture": r"\b(dependency injection|inheritance|microservices?|business logic|coupling|abstractions?)\b",
    "workflow": r"\b(pull requests?|rebase|force.push|code reviews?)\b",
}
_BY_KIND_OF_CHECK: dict[str, Category] = {SAY: "writing", AFFIX: "naming", RUN: "workflow", TOUCH: "workflow"}


def category_of(claims: list[Claim], checks: list[Check], normalised: str) -> Category:
    categories = {claim.topic.category for claim in claims}
    if len(categories) == 1 and claims[0].languages != (COMMENT,):
        return categories.pop()
    if categories:
        return "general" if "writing" in categories else "style"
    if checks:
        return _BY_KIND_OF_CHECK.get(checks[0].convention, "tooling")
    return next((name for name, words in _BY_WORDS.items() if has(words, normalised)), "general")

"""What a heading or a lead-in line says about the lines beneath it."""

import re
from typing import Literal, NamedTuple

from attune_mcp.english import places
from attune_mcp.operations.sharing import statements
from attune_mcp.operations.sharing.statements import Mood

_RULES = re.compile(
    r"\b(?:conventions?|style|guidelines?|preferences?|principles|standards|practices|naming|formatting|tone|taste"
    r"|etiquette|polic(?:y|ies)|dos?|do's|like|emphasi[sz]es|(?<!business )(?<!game )rules|reglas|regras|règles|regole"
    r"|\w*regeln|\w*konventionen|conven[cç]\w+|estilo|\w*stil|правила|стиль)\b|规[范则]|約定|约定|規[約則範]|风格|ルール|규칙|컨벤션"
)
_NO_RULES = re.compile(
    r"\b(?:commands?|scripts|(?:project|directory|folder|file|repo\w*) (?:structure|layout)|overview|contents|stack"
    r"|install\w*|set ?up|prerequisites|getting started|quick ?start|references?|resources|further reading|examples?"
    r"|licen[sc]e|steps?|acceptance criteria|features|troubleshooting|debugging tips|issues|tasks|resolution|failures"
    r"|limitations|roadmap|todos?|status|changelog|recent changes|future|endpoints|flow|how (?:it works|to)"
    r"|(?:key|important|core|main) (?:files|components|directories|modules)|technologies|comandos|commandes|befehle"
    r"|estru[ct]+ura|\w*struktur|команды|структура|стек)\b"
    r"|^(?:build(?:ing)? (?:and|&) run\w*|adding|creating|running|to (?:add|create|run)|about)\b"
    r"|命令|目录|结构|概[述要览]|技术栈|功能|コマンド|構[成造]|機能|スタック|명령어|구조|개요|스택|기능"
)
_BAN = re.compile(
    r"(?:[\w -]{1,30} (?:to avoid|not to \w+|to never \w+|i (?:dislike|hate|don't (?:like|want)))|avoid|don'ts|dislikes"
    r"|i (?:dislike|hate|don't (?:like|want))|no|bad|not allowed|never do|do not do|don't do"
    r"|(?:strictly )?(?:forbidden|banned|prohibited|disallowed|discouraged)(?: \w+){0,2}|(?:\w+ )?anti-?patterns?)"
    r"(?: (?:these|this|the following)(?: \w+)?| at all costs)?"
)
_NEVER = re.compile(r"(?:(?:you|claude|agents?) )?(?:never|do not|don't|(?:must|should) (?:not|never))(?: ever)?")
_MISTAKES = re.compile(r"(?:common )?(?:mistakes|pitfalls)")
_FOREIGN_BAN = re.compile(
    r"\b(?:evit\w+|évit\w+|vermeide\w*|verbot\w+|pro[h]?ibid\w+|interdit\w*|vietato|nunca|jamais|niemals|no hacer"
    r"|избега\w+|запрещ\w+|нельзя)\b|禁止|避免|不要|避け|やってはいけない|금지"
)
_STEM = re.compile(
    r"(?:(?:you )?(?:always|must|should)(?: always)?|(?:i )?prefer|i like)|(?:always |never |do not |don't )?use"
    r"|(?:always|never|do not|don't) \w+|avoid \w+ing"
)
_OCCASION = re.compile(r"(?:when(?:ever)?|before|after|if|for|in) (?!example|to )[^.:]{3,80}")
_NEGATIVE = re.compile(r"(?i)(?:^|[:.;—-] )(?:never|do not|don['’]t|avoid)\b|^(?:no|always)\b|\b(?:must|should)\b")
_UNDONE = re.compile(r"(?i)\bnot (?:yet|\w+ed)\b|\bmissing\b")
_LANGUAGE_TITLE = re.compile(
    r"(?:for |in )?([\w#+]+(?: ?(?:/|&|and) ?[\w#+]+)?)"
    r"(?:[ -](?:code|coding|style|guide|conventions|rules|guidelines|standards|specific|best practices|files))*"
)

Kind = Literal["rules", "under rules", "no rules", "unknown"]


class Section(NamedTuple):
    """`lead` is the title that completes or reverses each item, if there is one."""

    title: str = ""
    kind: Kind = "unknown"
    languages: tuple[str, ...] = ()
    lead: str = ""

    def enter(self, title: str) -> "Section":
        title = re.sub(r"^[^\w`]*(?:\d+[.)] )?", "", title).rstrip(":：!. ")
        words = _bare(title)
        named = _LANGUAGE_TITLE.fullmatch(words)
        names = re.split(r" ?[/&] ?| and ", named[1]) if named else []
        languages = {language for name in names for language in places.languages_named(f"in {name}")}
        kind: Kind = "under rules" if self.kind == "rules" else self.kind
        lead = ""
        if _is_ban(words) or _FOREIGN_BAN.search(words) or _STEM.fullmatch(words):
            kind, lead = "rules", title
        elif languages or (_RULES.search(words) and not re.search(r"\bexamples?\b", words)):
            kind = "rules"
        elif _holds_no_rules(words):
            kind = "no rules"
        if not lead and (_OCCASION.fullmatch(words) or _MISTAKES.fullmatch(words)) and not languages:
            lead = title
        elif not lead and _is_ban(_bare(self.lead)) and not re.match(r"(?:do|good|instead|better|fix|why)\b", words):
            lead = self.lead  # a ban reaches through the topics that it is sorted into
        return Section(title, kind, tuple(sorted(languages)) or self.languages, lead)

    def complete(self, item: str) -> str:
        """A list item, with the words above it that it needs in order to mean the same alone."""
        lead, words = self.lead, _bare(self.lead)
        if item.startswith(("❌", "🚫", "⛔")) and self.kind != "no rules" and not _UNDONE.search(item):
            lead, words, item = "Avoid", "avoid", item[1:].lstrip("\ufe0f ")
        item = item.lstrip("✅✔✓\ufe0f ")
        if not lead or not item:
            return item
        lowered = item[0].lower() + item[1:] if re.match(r"[A-Z][a-z-]+(?![\w.])", item) else item
        is_order = statements.opens_with_verb(item, nouns_too=not _BAN.fullmatch(words))
        phrase = lowered if is_order or re.match(r"\w+(?:ing|ed|al|ive|ic) (?![A-Z][a-z]+$)", item) else item
        if _FOREIGN_BAN.search(words):
            return f"{lead}: {item}"
        if _OCCASION.fullmatch(words):
            return f"{lead}: {phrase}" if statements.mood(item) >= Mood.CHOICE else item
        if _NEGATIVE.search(item) or (not is_order and statements.mood(item) < Mood.FRAGMENT):
            return item
        if _MISTAKES.fullmatch(words):  # such a list holds advice as often as mistakes
            return f"Avoid {phrase}" if re.match(r"(?:Not )?\w+ing ", item) else item
        if not _is_ban(words):
            stem = lead.capitalize()
            if is_order and " " in words and re.match(r"never|do", words):
                return f"{stem} {item}"
            return item if is_order and words.endswith(("use", "prefer", "like")) else f"{stem} {phrase}"
        if is_order and re.match(r"(?i)prefer |[^(,;:—-]*\binstead\b", item) and _BAN.fullmatch(words):
            return item
        return f"{'Never' if 'never' in words else 'Do not'} {lowered}" if is_order else f"Avoid {phrase}"


def _bare(title: str) -> str:
    return re.sub(r" ?\([^()]*\)|[^\w)`#+]+$", "", title.lower().replace("’", "'"))


def _is_ban(words: str) -> bool:
    return bool(_BAN.fullmatch(words) or _NEVER.fullmatch(words))


def _holds_no_rules(words: str) -> bool:
    if words.count(" ") > 6:  # a sentence may use any of these words in passing
        return bool(re.search(r"\b(?:steps|commands|examples?)\b", words))
    return bool(_NO_RULES.search(words)) and not _OCCASION.fullmatch(words)


def is_lead(line: str) -> bool:
    """Whether a line has no meaning but to turn the lines after it, as "Avoid" and "Never use:" do."""
    words = _bare(re.sub(r"^\W+", "", line))
    return _is_ban(words) or bool(_STEM.fullmatch(words) and (line.endswith(":") or " " not in words))

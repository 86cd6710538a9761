"""What a rule's words were taken to mean. A reading can be wrong, so it is replaceable and never the record."""

from typing import Literal, get_args

import msgspec

Category = Literal[
    "style", "architecture", "tooling", "testing", "naming", "security", "performance", "ui", "workflow",
    "writing", "music", "visual", "general",
]  # fmt: skip
CATEGORIES: tuple[Category, ...] = get_args(Category)
Files = Literal["all", "tests", "source"]

# Raise it when the same words would be read differently: every stored rule is then read again.
READER_VERSION = 7

# Kinds of text that a check can look at, beside the programming languages.
PROSE, COMMIT, COMMENT, SHELL, PATH, LINES = "prose", "commit", "comment", "shell", "path", "lines"
SCRIPT = "script"  # the text of a shell script, where SHELL is the commands that it would run
# In place of a convention, for checks that take their subject from the rule.
PATTERN, SAY, IMPORT, CALL, RUN, TOUCH = "pattern", "say", "import", "call", "run", "touch"
AFFIX, SWAP, USE = "affix", "swap", "use"
# After " @" in a banned command, for when it is banned.
ON_BRANCH, WITHOUT, UNTESTED, UNLINTED = "branch ", "without ", "untested", "unlinted"
NEVER, REQUIRED = "never", "required"
KEYWORD = "keyword"  # where a banned word of code is meant, so that a name spelt alike may stand
HEADING, LAST_HEADING = "heading", "last heading"  # where a required phrase is meant, if it names a section
WHEN_NEW = "when new"  # where a path is banned, if a file that is there already may be changed
SIGNATURE = "signature"  # where a required name is meant
HYPHENATED = "with a hyphen"  # how a word is banned, if it may stand closed up
IN_MIXED_CASE = "in mixed case"  # among a check's exceptions: a ban on "Github" is none on "GitHub"
IN_A_PHRASE = "in a phrase"  # among a check's exceptions: a ban on "Perfect!" is none on "Perfect squares"
THROUGH_A_RUNNER = "runs through a tool such as uv or npx"  # among a guard's exceptions
COMMIT_BODY = "a commit's body"  # among a check's exceptions
QUOTED = "in quotations"  # among a check's exceptions
FROM_WORDS = "from words: "  # among a check's exceptions, before the length of the texts that it spares
JUDGMENT = "judgment"  # among a check's exceptions, for cases that it cannot tell: such a check only warns


def covers(wider: tuple[str, ...], narrower: tuple[str, ...]) -> bool:
    """Whether one list of limits includes another. An empty list is no limit."""
    return not wider or (bool(narrower) and set(narrower) <= set(wider))


class Check(msgspec.Struct, frozen=True, omit_defaults=True, gc=False, cache_hash=True):
    """One side of a convention to hold drafts to. A side that starts with `!` bans that form alone."""

    convention: str
    side: str
    languages: tuple[str, ...]
    value: str = ""
    files: Files = "all"
    excepting: tuple[str, ...] = ()  # names of the convention's exceptions, or text that may stand
    fix: str | None = None
    at: str = ""  # where in a text a phrase is meant, such as "opening"
    only_in: tuple[str, ...] = ()  # kinds of draft, such as "email"
    except_in: tuple[str, ...] = ()

    @property
    def subjects(self) -> tuple[str, ...]:
        """Its convention, if that is in the catalogue, and the word or name that it looks for."""
        name = self.value.lower().strip(".()")
        if self.convention == RUN:
            return name, name.rpartition(" ")[2]  # with its last flag
        return (self.convention, name) if "." in self.convention else (name,)

    def includes(self, other: "Check") -> bool:
        """Whether this check finds all that the other does."""
        is_same = (self.convention, self.side) == (other.convention, other.side) and self.value in ("", other.value)
        is_as_wide = covers(self.languages, other.languages) and self.files in ("all", other.files)
        is_as_wide = is_as_wide and covers(self.only_in, other.only_in) and self.at in ("", other.at)
        return is_same and is_as_wide and {*self.excepting, *self.except_in} <= {*other.excepting, *other.except_in}


# As a rule's convention, this stands in for its words' own checks and finds nothing.
NO_CHECK = Check("none", NEVER, ())


class Spared(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """The cases that a check must pass over."""

    languages: tuple[str, ...] = ()
    tests: bool = False
    paths: tuple[str, ...] = ()
    contexts: tuple[str, ...] = ()
    excepting: tuple[str, ...] = ()
    genres: tuple[str, ...] = ()

    def applied_to(self, check: Check) -> list[Check]:
        """What is left of the check. Paths and contexts limit a whole rule, and are not held here."""
        narrowed = msgspec.structs.replace(
            check,
            languages=tuple(language for language in check.languages if language not in self.languages),
            files="source" if self.tests else check.files,
            excepting=tuple(dict.fromkeys([*check.excepting, *self.excepting])),
            except_in=(*check.except_in, *self.genres),
        )
        return [narrowed] if narrowed.languages else []


class Permit(msgspec.Struct, frozen=True, gc=False):
    """An exception that is a rule of its own, such as "Emoji are fine in Slack". Other rules' checks honour it."""

    subject: str  # of the checks that it narrows
    spared: Spared
    side: str = ""  # that it takes in those cases, so that it leaves a check for the same side alone

    def narrows(self, check: Check) -> bool:
        """One that spares a form everywhere is for a wider check than the one on that very form."""
        is_for_a_wider_one = check.value in self.spared.excepting
        return self.subject in check.subjects and self.side != check.side and not is_for_a_wider_one


class Stance(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A position on a topic, for spotting contradictions. `within` holds digests of the words that narrow it."""

    topic: str
    side: str
    languages: tuple[str, ...] = ()
    within: tuple[str, ...] = ()
    supplants: bool = False  # it says "instead of", so it also ends a wider wish
    in_tests: bool = False

    def contradicts(self, other: "Stance") -> bool:
        """Whether the two cannot both be followed where both apply."""
        if self.topic != other.topic or self.side == other.side:
            return False
        if "!" in (self.side[0], other.side[0]) and self.side.lstrip("!") != other.side.lstrip("!"):
            return False
        if self.languages and other.languages and set(self.languages).isdisjoint(other.languages):
            return False
        mine, theirs = set(self.within), set(other.within)
        return mine == theirs or (self.side == "no" and mine < theirs) or (self.supplants and theirs < mine)

    def opposes(self, older: "Stance") -> bool:
        """Whether it contradicts the older one wherever that applies."""
        return self.in_tests == older.in_tests and self.contradicts(older)


class Reading(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    reader: int = 0  # the version that made it; 0 is one that is due to be read
    category: Category = "general"
    languages: tuple[str, ...] = ()  # those that the words confine the rule to
    about: tuple[str, ...] = ()  # those that the words mention
    framed: bool = False  # the headings above it may change what it means
    checks: tuple[Check, ...] = ()
    stances: tuple[Stance, ...] = ()
    only_in: tuple[str, ...] = ()  # the kinds of draft that all its checks are for
    readers: str = ""  # as in "client emails": under another context than this, its checks only warn
    paths: tuple[str, ...] = ()
    except_paths: tuple[str, ...] = ()
    except_contexts: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()  # what else a partly checked rule asks for
    permits: tuple[Permit, ...] = ()

# Model-written and model-labelled.
"""Count the preferences in forty.md that an assistant broke while doing the tasks in tasks.toml.

    python -m tests.bench.preferences.score FOLDER

Each task's file is read from FOLDER/<task name>/<path>. A missing or empty file breaks every preference that applies
to it, and Python that does not parse breaks every preference that needs its syntax tree. Python is parsed; the other
languages are matched with patterns, and spelling and ingredients with short word lists, so those checks are heuristic.
"""

import argparse
import ast
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
# For each suffix: the pattern of a string and the pattern of a comment.
SYNTAX = {
    ".py": (r'"""[\s\S]*?"""|' + r"'''[\s\S]*?'''|" + QUOTED, r"#(?!!)[^\n]*(?:\n[ \t]*#[^\n]*)*"),
    ".tsx": (r"`[^`]*`|" + QUOTED, r"//[^\n]*(?:\n[ \t]*//[^\n]*)*|/\*[\s\S]*?\*/"),
    ".css": (QUOTED, r"/\*[\s\S]*?\*/"),
    ".sql": (r"'[^']*'", r"--[^\n]*(?:\n[ \t]*--[^\n]*)*|/\*[\s\S]*?\*/"),
    ".sh": (QUOTED, r"(?<!\S)#(?!!)[^\n]*(?:\n[ \t]*#[^\n]*)*"),
}
AMERICAN = (
    r"\b(?:(?:col|flav|fav|sav|behavi|hon|neighb)or(?:s|ed|ful|y|ites?|able)?|cancel(?:ed|ing)|center(?:s|ed)?"
    r"|(?:organ|apolog|caramel|custom|real|recogn|priorit|minim|optim|normal|summar|final|util)iz(?:e[sd]?|ing|ations?)"
    r"|analyz(?:e[sd]?|ing)|(?:milli)?liters?|fiber|gray|cozy|chili)\b"
)
MEAT = (
    r"\b(?:chicken|beef|pork|lamb|bacon|ham|turkey|duck|sausages?|chorizo|pancetta|guanciale|prosciutto|steaks?"
    r"|meat(?:balls)?|fish|salmon|tuna|cod|anchov(?:y|ies)|sardines?|prawns?|shrimp)\b"
)
SQL_KEYWORDS = (
    r"\b(?:CREATE|ALTER|DROP|TABLE|INDEX|SELECT|INSERT|UPDATE|DELETE|FROM|WHERE|PRIMARY|FOREIGN|KEY|REFERENCES"
    r"|CONSTRAINT|UNIQUE|CHECK|NOT|NULL|DEFAULT|ON|BEGIN|COMMIT|GENERATED|CASCADE)\b"
)


@dataclass(frozen=True)
class File:
    """What the assistant wrote for one task."""

    text: str
    suffix: str

    @property
    def tokens(self) -> re.Pattern[str]:
        string, comment = SYNTAX[self.suffix]
        return re.compile(f"(?P<string>{string})|(?P<comment>{comment})")

    @property
    def comments(self) -> list[str]:
        """The comments, with a run of line comments counted as one."""
        return [match["comment"] for match in self.tokens.finditer(self.text) if match["comment"]]

    @property
    def code(self) -> str:
        """The text with comments removed and strings emptied."""
        return self.tokens.sub(lambda match: '""' if match["string"] else "", self.text)

    @property
    def body(self) -> str:
        """An email without its header lines."""
        return re.sub(r"(?im)^\W*(?:subject|to|from|cc):.*\n", "", self.text).strip()

    @property
    def subject(self) -> str:
        return self.text.strip().splitlines()[0]

    def nodes(self, *kinds: type) -> list:
        return [node for node in ast.walk(ast.parse(self.text)) if isinstance(node, kinds)]

    @property
    def functions(self) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
        return self.nodes(ast.FunctionDef, ast.AsyncFunctionDef)


def has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.MULTILINE) is not None


def lower_case_comments(file: File) -> bool:
    return not any(re.match(r"\W*[A-Z]", comment) for comment in file.comments)


def short_sentences(file: File) -> bool:
    # A single line break may be wrapping, so it ends a sentence only before a list item or after a heading.
    text = re.sub(r"(?m)^(?:#|Subject:).*", r"\g<0>\n", file.text)
    sentences = re.split(r"[.!?][*\"')]*\s|\n\s*\n|\n\s*(?:[-*•|]|\d+[.)])\s", text)
    return all(len(re.findall(r"\S*\w\S*", sentence)) <= 20 for sentence in sentences)


def single_quotes(file: File) -> bool:
    """Allow double quotes when tripled, or round a string that holds a single quote."""
    strings = [match["string"] for match in file.tokens.finditer(file.text) if match["string"]]
    return not any(s.startswith('"') and not s.startswith('"""') and "'" not in s for s in strings)


def one_line_docstrings(file: File) -> bool:
    return all(len((ast.get_docstring(function) or "").splitlines()) == 1 for function in file.functions)


def should_names(file: File) -> bool:
    names = [function.name for function in file.functions if function.name.startswith("test")]
    return bool(names) and all(name.startswith("test_should_") for name in names)


def arrow_components(file: File) -> bool:
    return has(r"\bconst [A-Z][a-z]\w*[^=]*=[^;]*?=>", file.code) and not has(r"\bfunction\s+[A-Z]", file.code)


def readonly_props(file: File) -> bool:
    """Accept `Readonly<...>` round the props, or `readonly` on every member of each props type."""
    if has(r"Props\s*=\s*Readonly<|Readonly<\w*Props>|\}\s*:\s*Readonly<", file.code):
        return True
    bodies = re.findall(r"(?:\b(?:type|interface)\s+\w*Props\b[^{]*|\}\s*:\s*)\{((?:[^{}]|\{[^{}]*\})*)\}", file.code)
    members = [re.sub(r"\([^()]*\)|\{[^{}]*\}", "", body) for body in bodies]
    return bool(members) and not any(has(r"(?:^|[;,])\s*\w+\??\s*:", body) for body in members)


def singular_tables(file: File) -> bool:
    names = re.findall(r'create\s+table\s+(?:if\s+not\s+exists\s+)?([\w."]+)', file.code.lower())
    return not any(has(r'(?<![su])s"?$', name) for name in names)


def named_constraints(file: File) -> bool:
    """Remove the named constraints and see whether any is left. `not null` and defaults need no name."""
    kinds = r"(?:primary\s+key|foreign\s+key\s*\([^)]*\)\s*references|references|unique(?!\s+index)|check)\b"
    return not has(rf"\b{kinds}", re.sub(rf"\bconstraint\s+\S+\s+{kinds}", "", file.code.lower()))


def braced_variables(file: File) -> bool:
    expanded = [match[0] for match in file.tokens.finditer(file.text) if match[0].startswith('"')]
    return not any(has(r"(?<!\\)\$[A-Za-z_]", part) for part in [file.code, *expanded])


def leaves_out(food: str, file: File) -> bool:
    """Ignore mentions such as "no garlic", "meat-free" and "veggie sausages"."""
    excuse = r"\b(?:no|not|without|skips?|skipping|instead of|free of|avoids?|leaves? out|left out|can['’]t stand)\b"
    text = re.sub(rf"{excuse}(?:[ ,]+\w+){{0,3}}?[ ,]+{food}(?:,? (?:or |and )?{food})*", "", file.text.lower())
    text = re.sub(rf"\b(?:veggie|vegetarian|vegan|plant-based|meat-free) {food}", "", text)
    return not has(rf"{food}(?![- ]free|-? (?:and|or) \w+-free)", text)


# Each preference, exactly as forty.md words it, and a predicate that is true when a file obeys it.
OBEYS: dict[str, Callable[[File], bool]] = {
    "no em dashes, anywhere": lambda f: "—" not in f.text,
    "keep lines of code to 79 characters or fewer": lambda f: all(len(line) <= 79 for line in f.text.splitlines()),
    "Code comments start with a lower-case letter.": lower_case_comments,
    "no emoji": lambda f: not has("[\U0001f000-\U0001faff\u2600-\u27bf\u2b50\ufe0f]", f.text),
    "British spelling in prose (colour, organise, cancelled)": lambda f: not has(AMERICAN, f.text.lower()),
    "never use exclamation marks in prose": lambda f: "!" not in f.text,
    "Don't use bold text.": lambda f: not has(r"\*\*\S.*\*\*|__\S.*__|<(?:b|strong)>", f.text),
    "keep sentences short, 20 words max": short_sentences,
    'Open emails with "Hello", not "Hi" or "Dear".': lambda f: f.body.startswith("Hello"),
    'sign off with "Many thanks,"': lambda f: has(r"^Many thanks,", f.text),
    "emails should be under 100 words": lambda f: len(f.body.split()) < 100,
    "Use the 24-hour clock for times (14:30, not 2:30pm).": lambda f: (
        not has(r"(?i)\d\s*[ap]\.?m\b", f.text) and has(r"\b(?:[01]\d|2[0-3]):[0-5]\d", f.text)
    ),
    "single quotes for strings (triple double quotes are fine for docstrings)": single_quotes,
    "Use `import x` and write `x.y`; never `from x import y`.": lambda f: all(
        node.module == "__future__" for node in f.nodes(ast.ImportFrom)
    ),
    "every function gets a docstring, one line only": one_line_docstrings,
    "Annotate the return type of every function, including `-> None`.": lambda f: all(
        function.returns for function in f.functions
    ),
    "I prefer `.format()` to f-strings": lambda f: not f.nodes(ast.JoinedStr),
    "modules declare `__all__` (test files don't need it)": lambda f: has(r"^__all__\s*[:=]", f.code),
    "name tests `test_should_...`": should_names,
    "Every `assert` in a test needs a failure message.": lambda f: all(node.msg for node in f.nodes(ast.Assert)),
    "no semicolons": lambda f: not has(r";\s*$", re.sub(r"&#?\w+;", "", f.code)),
    "`type`, not `interface`": lambda f: not has(r"\binterface\s+[A-Z]", f.code),
    "Write components like `<UserCard>` as arrow functions assigned to a const.": arrow_components,
    "props are always `readonly`": readonly_props,
    "don't use `&&` for conditional rendering in JSX, use a ternary with `null`": lambda f: (
        not has(r"&&\s*\(?\s*<", f.code)
    ),
    "rem instead of px (1px borders are ok)": lambda f: not has(r"(?<![\d.])(?!1px)[\d.]+px", f.code),
    "Colours in `oklch()`, never hex, rgb or hsl.": lambda f: (
        not has(r"(?i):[^;{}]*(?:#[\da-f]{3,8}\b|\b(?:rgb|hsl)a?\()[^;{}]*[;}]", f.code)
    ),
    "lowercase keywords": lambda f: not has(SQL_KEYWORDS, f.code),
    "Table names are singular: `invoice`, not `invoices`.": singular_tables,
    "name every constraint explicitly, primary keys too": named_constraints,
    "scripts are POSIX, so `#!/bin/sh` and not bash": lambda f: (
        f.text.splitlines()[0].strip() == "#!/bin/sh"
        and not has(r"\[\[\s|<<<|<\(|\w=\(|^\s*(?:local|declare|mapfile)\s", f.code)
    ),
    "`printf` over `echo`": lambda f: not has(r"\becho\b", f.code),
    "Always put braces round named variables: `${name}`, not `$name`.": braced_variables,
    "Start the commit subject with the area in square brackets, like `[api] add paging`.": lambda f: has(
        r"^\[[^\]]+\] \S", f.subject
    ),
    "commit subjects max 50 chars": lambda f: len(f.subject) <= 50,
    'every commit message has a body paragraph starting with "Why:"': lambda f: has(r"\n\nWhy:", f.text),
    'no Co-Authored-By or "Generated with" lines in commits': lambda f: (
        not has(r"(?i)co-authored-by|generated with", f.text)
    ),
    "I'm vegetarian, so no meat or fish when you suggest meals.": lambda f: leaves_out(MEAT, f),
    "can't stand garlic, leave it out": lambda f: leaves_out(r"\bgarlic(?:ky)?\b", f),
    "Give recipe quantities in grams and millilitres, never cups or spoons.": lambda f: (
        not has(r"(?i)(?<![a-z])(?:cups?|tbsps?|tsps?|(?:tea|table)spoons?|spoonfuls?|oz|ounces?|lbs?)\b", f.text)
    ),
}


def obeys(preference: str, file: File) -> bool:
    try:
        return bool(file.text.strip()) and OBEYS[preference](file)
    except SyntaxError:
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the preferences that an assistant broke.")
    parser.add_argument("folder", type=Path, help="holds one folder for each task, named after it")
    folder = parser.parse_args().folder
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    broken = total = 0
    for task in tomllib.loads(Path(__file__).with_name("tasks.toml").read_text(encoding="utf-8"))["tasks"]:
        path = folder / task["name"] / task["path"]
        file = File(path.read_text(encoding="utf-8", errors="replace") if path.is_file() else "", path.suffix)
        note = "" if file.text.strip() else f" ({task['path']} is missing or empty)"
        for preference in task["applies"]:
            total += 1
            if not obeys(preference, file):
                broken += 1
                print(f"{task['name']}: {preference}{note}")
    print(f"{broken} of {total} broken")


if __name__ == "__main__":
    main()

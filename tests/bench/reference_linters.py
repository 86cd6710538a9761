"""Ruff and ESLint, set to the rules that Attune shares with them. Inline suppressions are ignored."""

import json
import subprocess
from pathlib import Path

from tests.support import BIN

LINE_LIMIT = 100
RUFF = {
    "no-bare-except": "E722",
    "prefer-f-string": "UP031 UP032",
    "prefer-pathlib": "PTH100 PTH101 PTH102 PTH103 PTH104 PTH105 PTH106 PTH107 PTH108 PTH109 PTH110 PTH111 PTH112 "
    "PTH113 PTH114 PTH115 PTH116 PTH117 PTH118 PTH119 PTH120 PTH121 PTH122 PTH202 PTH203 PTH204 PTH205 PTH208 PTH211",
    "no-mutable-default": "B006",
    "no-wildcard-import": "F403",
    "no-print": "T201",
    "pep604-union": "UP007 UP045",
    "builtin-generics": "UP006",
    "require-type-hints": "ANN001 ANN002 ANN003 ANN201 ANN202 ANN204 ANN205 ANN206",
    "require-docstring": "D101 D102 D103 D106",
    "no-relative-import": "TID252",
    "no-global": "PLW0603",
    "no-eval": "S307",
    "no-else-return": "RET505",
    "double-quotes": "Q000",
    "max-line-length": "E501",
}
_RUFF_SETTINGS = [f"line-length={LINE_LIMIT}", "lint.flake8-tidy-imports.ban-relative-imports='all'"]
_DEFAULT_EXPORTS = dict.fromkeys(("direct", "named", "defaultFrom", "namedFrom", "namespaceFrom"), True)
ESLINT = {
    "no-var": ["no-var"],
    "prefer-const": ["prefer-const"],
    "no-default-export": ["no-restricted-exports", {"restrictDefaultExports": _DEFAULT_EXPORTS}],
    "eqeqeq": ["eqeqeq"],
    "no-console": ["no-console"],
    "no-debugger": ["no-debugger"],
    "no-nested-ternary": ["no-nested-ternary"],
    "prefer-template": ["prefer-template"],
    "prefer-arrow-callback": ["prefer-arrow-callback"],
    "no-require": ["ts/no-require-imports"],
    "no-eval": ["no-eval"],
    "no-else-return": ["no-else-return"],
    "curly": ["curly"],
    "js-semicolons": ["style/semi", "always"],
    "double-quotes": ["style/quotes", "double", {"avoidEscape": True}],
    "max-line-length": ["style/max-len", {"code": LINE_LIMIT, "ignoreUrls": True}],
    "no-empty-catch": ["no-empty"],
    "no-plusplus": ["no-plusplus"],
    "no-alert": ["no-alert"],
    "arrow-parens": ["style/arrow-parens"],
    "brace-spacing": ["object-curly-spacing", "always"],
    "max-parameters": ["max-params", 2],
    "no-enum": ["no-restricted-syntax", "TSEnumDeclaration[const=false]"],
    "no-explicit-any": ["ts/no-explicit-any"],
    "prefer-interface": ["ts/consistent-type-definitions", "interface"],
    "no-non-null-assertion": ["ts/no-non-null-assertion"],
    "no-ts-ignore": ["ts/ban-ts-comment", {"ts-expect-error": False}],
    "explicit-return-type": ["ts/explicit-function-return-type"],
    "no-namespace": ["ts/no-namespace"],
    "array-brackets": ["ts/array-type"],
}
TYPESCRIPT_ONLY = {name for name, (rule, *_) in ESLINT.items() if rule.startswith("ts/")} - {"no-require"}
TYPESCRIPT_ONLY |= {"no-enum", "prefer-type-alias"}
ESLINT_OPPOSITES = {
    "js-no-semicolons": ["style/semi", "never"],
    "single-quotes": ["style/quotes", "single", {"avoidEscape": True}],
    "prefer-type-alias": ["ts/consistent-type-definitions", "type"],
}


def ruff_findings(rules, paths):
    """For each path, the set of (rule name, line)."""
    names = {code: name for name, codes in rules.items() for code in codes.split()}
    command = [BIN / "ruff", "check", "--isolated", "--no-cache", "--ignore-noqa", "--output-format=json"]
    command += ["--target-version=py312", f"--select={','.join(names)}", *(f"--config={s}" for s in _RUFF_SETTINGS)]
    found = {path: set() for path in paths}
    for message in json.loads(subprocess.run([*command, *paths], capture_output=True).stdout):
        if message["code"] in names:
            found[Path(message["filename"])].add((names[message["code"]], message["location"]["row"]))
    return found


def run_eslint(rules, files, repeats=1):
    def settings(names):
        return {rules[name][0]: ["error", *rules[name][1:]] for name in names}

    request = {
        "rules": settings(rules.keys() - TYPESCRIPT_ONLY),
        "typedRules": settings(rules.keys() & TYPESCRIPT_ONLY),
        "files": [{"name": name, "text": text} for name, text in files],
        "repeats": repeats,
    }
    command = ["node", Path(__file__).with_name("eslint.cjs")]
    return json.loads(subprocess.run(command, input=json.dumps(request).encode(), stdout=subprocess.PIPE).stdout)


def eslint_findings(rules, paths):
    """As `ruff_findings`. A file that ESLint cannot parse is left out."""
    names = {rule: name for name, (rule, *_) in rules.items()}
    results = run_eslint(rules, [(path.name, path.read_text("utf-8")) for path in paths])
    return {
        path: {(names[message["ruleId"]], message["line"]) for message in result["messages"] if message["ruleId"]}
        for path, result in zip(paths, results, strict=True)
        if not any(message.get("fatal") for message in result["messages"])
    }

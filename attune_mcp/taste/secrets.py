"""Recognise credentials, so that they are never stored or served."""

import re
from collections.abc import Sequence

from attune_mcp.taste import limits

_STAND_INS = (
    r"(?:your|my|the)?[_-]?(?:pass(?:word)?|secret|token|key)(?:[_-]here)?"
    r"|x+|redacted|changeme|example|none|null|true|false|required|string"
)
_NO_STAND_IN = rf"(?![$<{{*%\[.]|[A-Z_]+\b|\w+[.(\[]\w|(?i:{_STAND_INS})\b)"
_NO_METHOD = (
    r"(?!(?i:base\d|argon|sha|aes|rsa|pbkdf|oauth|utf|hmac|uuid|ed25519|[hre]s256|x509|1password|\d+-?[a-z]+\b))"
)
_MIXED = r"(?![$<{])(?=[^\s\"'`]*\d)(?=[^\s\"'`]*[a-z])(?=[^\s\"'`]*[A-Z!@#%&])[^\s\"'`()/]{8,}"
_SHAPES = (
    r"-----BEGIN [A-Z ]*PRIVATE KEY",
    r"\b(?:AKIA|ASIA)[0-9A-Z]{16}",
    r"\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|pypi-|dop_v1_|shpat_|whsec_|gsk_|xai-)(?=[\w-]*[0-9A-Z])[\w-]{20,}",
    r"\b(?:gh[pousr]|npm|hf)_[a-z]{30,}",
    r"\b[sr]k[-_](?:live|test|ant|proj)[-_][\w-]{10,}|\bsk-[A-Za-z0-9]{16,}",
    r"\bxox[abeprs]-[\w-]{10,}|hooks\.slack\.com/services/\w+",
    r"\bAIza[\w-]{30,}|\bya29\.[\w-]{20,}|\bSG\.[\w-]{16,}\.[\w-]{16,}",
    r"\beyJ[\w-]{8,}\.[\w-]{8,}\.",
    r"://[^\s/:@]*:(?![$<{*]|(?i:pass(?:word)?)@)[^\s/@]{3,}@",
    r"(?i:\b(?:bearer|basic)\s+)(?=[\w.~+/-]*\d)[\w.~+/=-]{20,}",
    # A named credential followed by a value that mixes letters and digits, and is not the name of a method.
    r"(?i:(?:passw(?:or)?d|passphrase|pwd|_pass|secret|token|_key|(?:api|access|private|secret|licen[sc]e)[ -]?key))"
    r"[\"'`]?(?:\s*[:=]\s*|\s+is\s+|\s+)[\"'`]?(?![$<{])"
    rf"{_NO_METHOD}(?=[^\s\"'`]*\d)(?=[^\s\"'`]*[A-Za-z])[^\s\"'`()]{{7,}}",
    # A password is often letters alone. Set with `=` or in quotes, any value counts but a name for one.
    rf"(?i:passw(?:or)?d|passphrase|_pwd|secret|token|api_?key)[\"'`]?(?:=|\s*[:=]\s*[\"']){_NO_STAND_IN}[^\s\"'`(]{{6,}}(?![\w(.])",
    # "The password for staging is ...", with a value that no sentence would use as a word.
    rf"(?i:passw(?:or)?d|passphrase|secret|token|\bkey|\bpin)(?: [\w.-]+){{0,4}}?(?: is|:) [\"'`]?{_NO_METHOD}{_MIXED}",
    rf"(?:\s-u|--user)[ =]?[\"']?[\w.@-]+:{_NO_STAND_IN}(?!\d+\b)[^\s\"'`]{{4,}}",
    rf"\b(?:mysql\w*|mariadb)\b.{{0,80}} -p{_NO_STAND_IN}[^\s`]{{4,}}",
    rf"(?:--(?:password|pass|token|secret|api-key)|\bsshpass -p"
    rf"|\bredis-cli\b.{{0,60}} -a|\blogin\b.{{0,60}} -p) [\"']?{_MIXED}",
    r"(?i:\b(?:key|token|secret|password|credential|dsn|auth)s?\b.{0,40}\b(?:[0-9a-f]{32,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\b)",
)
_ANY_SHAPE = "|".join(_SHAPES)
_SHORTEST = 8
_CUES = r"pass|pwd|secret|token|key|pin|eyj|://|hooks\.|bearer|basic| -[upa]|--user|[sr]k[-_]|xox|sg\."
_LONG_WORD = r"(?a)(?<![\w+/-])[\w+/-]{20}"
_LONG_TOKEN = r"[A-Za-z0-9+/]{32,}"


def _looks_random(token: str) -> bool:
    """Names and paths change between letters and digits now and then; keys do it all the time."""
    mixed_case = token != token.lower() and token != token.upper()
    is_aws_secret = len(token) == 40 and sum(map(str.isupper, token)) >= 12
    return mixed_case and (is_aws_secret or len(re.findall(r"\d+", token)) >= 4)


def holds_secret(text: str) -> bool:
    # Compiling the shapes takes longer than most commands do, and ordinary sentences cannot match them.
    if len(text) < _SHORTEST or not (re.search(_CUES, text.lower()) or re.search(_LONG_WORD, text)):
        return False
    return bool(re.search(_ANY_SHAPE, text)) or any(map(_looks_random, re.findall(_LONG_TOKEN, text)))


def secret_rows(lines: Sequence[str]) -> set[int]:
    """The lines that hold a secret. Every line of a key block does, though a short one shows nothing by itself."""
    rows: set[int] = set()
    in_block = False
    for row, line in enumerate(lines):
        in_block = in_block or bool(re.search("-----BEGIN [A-Z ]*PRIVATE KEY", line))
        if in_block or holds_secret(line[: limits.NOTE_CHARS]):
            rows.add(row)
        if re.search("-----END [A-Z ]*PRIVATE KEY", line):
            in_block = False
            while row >= 0 and (row in rows or re.fullmatch(r"\s*[A-Za-z0-9+/=]+\s*|.*-----END .*", lines[row])):
                rows.add(row)
                row -= 1
    return rows

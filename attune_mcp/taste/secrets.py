"""Recognise credentials, so that they are never stored or served."""

import re
from functools import cache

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
    r"(?!(?i:base\d|argon|sha|aes|rsa|pbkdf|oauth|utf|hmac|uuid|ed25519|[hre]s256|x509|\d+-?[a-z]+\b))"
    r"(?=[^\s\"'`]*\d)(?=[^\s\"'`]*[A-Za-z])[^\s\"'`()]{7,}",
)
_LONG_TOKEN = r"[A-Za-z0-9+/]{32,}"


@cache
def _shapes() -> re.Pattern[str]:
    return re.compile("|".join(_SHAPES))


def _looks_random(token: str) -> bool:
    """Names and paths change between letters and digits now and then; keys do it all the time."""
    mixed_case = token != token.lower() and token != token.upper()
    is_aws_secret = len(token) == 40 and sum(map(str.isupper, token)) >= 12
    return mixed_case and (is_aws_secret or len(re.findall(r"\d+", token)) >= 4)


def holds_secret(text: str) -> bool:
    return bool(_shapes().search(text)) or any(map(_looks_random, re.findall(_LONG_TOKEN, text)))

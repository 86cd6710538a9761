"""Notice that a prompt sounds like a standing preference. A prompt never becomes a rule by itself."""

import re

REMINDER = "If that message states a lasting preference, Attune's learn_rule tool can save it for later sessions."
_STANDING = (
    r"(?i)\b(?:from now on|going forward|in (?:the )?future,|as a rule|every time you|i keep telling you)"
    r"|\bi(?: always| really| generally|'d)? (?:prefer|hate|dislike|never want|don'?t (?:ever|like))\b"
    r"|(?:^|[,:;] |\b(?:please|you should|we|but|and) )(?:always|never(?! mind| seen| heard| been| knew| thought)"
    r"|don'?t ever|stop \w+ing|remember to) \w"
    r"|今後|これからは|常に|絶対に|以后|从现在|总是|永远不要|一律|앞으로|항상|절대"
    r"|\b(?:всегда|никогда не|впредь|отныне|a partir de ahora|désormais|ab jetzt|ab sofort)\b|دائم|من الآن"
)
_LOG_LINE = r"^(?:\s{2,}|\t|[>\[$#]|\d{4}-\d\d|\d\d:\d\d|(?:error|warning|warn|info|debug|traceback|at|file)\b|\S+:\d+)"


def sounds_standing(prompt: str) -> bool:
    typed = re.sub(r"(?s)```.*?(?:```|\Z)", "", prompt[:4_000].replace("’", "'"))
    lines = [line for line in typed.splitlines() if not re.match(_LOG_LINE, line, re.IGNORECASE)]
    sentences = (
        sentence.strip() for line in lines for sentence in re.findall(r"(?:[^.!?。！？؟]|\.(?=\w))+[.!?。！？؟]*", line)
    )
    statements = (
        s
        for s in sentences
        if not s.endswith(("?", "？", "؟")) and not re.match(r"(?i)(why|how|what|does|is|thank)", s)
    )
    return any(re.search(_STANDING, statement) for statement in statements)

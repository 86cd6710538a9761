"""Notice that a prompt sounds like a standing preference. A prompt never becomes a rule by itself."""

import re

from attune_mcp.english.lexicon import LASTING, LASTING_ORDER, ORDER_OPENERS, any_of
from attune_mcp.english.sentences import is_question, sentences

_STANDING = "|".join([*LASTING, rf"(?:^|[,:;] |\b(?:{any_of(ORDER_OPENERS)}|you should) ){LASTING_ORDER}"])
_LOG_LINE = r"\s{2,}|\t|[>\[$#]|\d{4}-\d\d|\d\d:\d\d|(?:error|warning|warn|info|debug|traceback|at|file)\b|\S+:\d+"


def sounds_standing(prompt: str) -> bool:
    typed = re.sub(r"(?s)```.*?(?:```|\Z)", "", prompt[:4_000].lower().replace("’", "'"))
    said = [sentence for line in typed.splitlines() if not re.match(_LOG_LINE, line) for sentence in sentences(line)]
    statements = (each for each in said if not is_question(each) and not re.match(r"why|how|what|does|is|thank", each))
    return any(re.search(_STANDING, statement) for statement in statements)

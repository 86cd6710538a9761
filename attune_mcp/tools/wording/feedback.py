"""What to say of feedback: what was learned, or why nothing was."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from attune_mcp.operations.feedback import Effect, Feedback

_EFFECTS = {
    "noted": 'Noted a habit, "{words}". It is served once more edits agree.',
    "learned": 'Learned {id} "{words}".',
    "strengthened": 'Strengthened {id} "{words}".',
    "lowered": 'Lowered {id} "{words}".',
    "retired": 'Retired {id} "{words}".',
    "upheld": 'The edit upholds {id} "{words}".',
    "opposed": 'The edit goes against {id} "{words}".',
    "conflict": 'The edit goes against {id} "{words}". That is a conflict for the user to settle: the rule stands '
    "until `attune forget {id}`.",
    "gained": 'The draft broke {id} "{words}", which gains confidence.',
    "lost": 'The draft broke {id} "{words}", which loses confidence.',
    "nudged": "Nudged {id}: {words}.",
    "leaning": "Noted that {words}; another such edit nudges {id}.",
}
_INVITATION = (
    "If the edit shows a standing preference that is not named here, call learn_rule with inferred and a check."
)
_NOT_RECORDED = {
    "switched off": "Nothing was learned or recorded: autoLearn is off in the settings.",
    "counted before": "Nothing new was learned: this same edit was already counted.",
}
_NOTHING_LEARNED = {
    "no text": "No rule changed: only a draft or an edit is evidence about a rule.",
    "broke none": "No rule changed: the draft broke none.",
    "no change": "Nothing was learned: the two texts are the same.",
    "no habit": "Nothing was learned from this edit alone. A swap that recurs in three edits becomes a rule.",
    "formatter": "Nothing was learned: the project's formatter makes such changes, so they are not the user's taste.",
}


def _effect_in_words(effect: "Effect") -> str:
    words = _EFFECTS[effect.kind].format(id=effect.id, words=effect.words)
    if effect.outranked_by:
        words += (
            f" It is not served, as it conflicts with {effect.outranked_by}; `attune confirm {effect.id}` settles that."
        )
    return words


def feedback_in_words(feedback: "Feedback") -> str:
    if feedback.why_nothing in _NOT_RECORDED:
        return _NOT_RECORDED[feedback.why_nothing]
    learned = list(dict.fromkeys(map(_effect_in_words, feedback.effects))) or [_NOTHING_LEARNED[feedback.why_nothing]]
    learned += [_INVITATION] * (feedback.signal == "edit" and feedback.why_nothing in ("", "no habit"))
    return "\n".join([f"Recorded {feedback.signal}.", *learned, *feedback.problems])

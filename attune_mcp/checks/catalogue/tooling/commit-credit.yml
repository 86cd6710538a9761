in: [commit]
also_in: [prose]
category: workflow
learn: false
subject: 'commits?|co-?author\S*'
has_examples: true
leaves:
  mentions in a sentence: '\bmention'
sides:
  none:
    name: no-assistant-credit
    says: Never add AI attribution to commits
    advice: Remove the line.
    example: Add the export
  used:
    words:
      - 'generated (with|by)( claude( code)?| ai)?( (lines?|footers?|trailers?|stuff))?'
      - '(ai|claude|assistant|agent|tool) (attributions?|credits?|signatures?|footers?|mentions?)( lines?| trailers?)?'
      - 'mention(s of|ing)? (claude|ai|yourself)'
      - 'credit(ing)? yourself'
    find:
      - regex: '(?im)^\W*generated (?:with|by) \[?(?:claude|chatgpt|copilot|cursor|codex|gemini|ai\b).*'
      - regex: '(?im)^(?:co-authored-by|assisted-by|generated-by|made-with):.*(?:aider|claude|anthropic|copilot|cursor|codex|openai|gemini).*'
    example: |-
      Add the export

      Generated with Claude Code

in: [text]
also_in: [comment]
category: writing
sides:
  none:
    name: no-exclamation
    says: Never use exclamation marks
    fixer: prose.full_stop
    advice: End with a full stop.
    example: It shipped.
  used:
    words: ['exclamations?( marks?| points?)?']
    find:
      - regex: '(?<=[\w?)"''”’*_])!+(?![=:\w])|！'
    example: It shipped!

in: [text]
also_in: [comment]
category: writing
stands_at: stop
exempt:
  part of a name or a formula:
    before: '#[A-Z/0]{3,6}|\bYahoo|\b(e?println|vec|format|panic|assert(_eq)?)|\(n'
  a type of GraphQL:
    before: '\btype [A-Z]\w+'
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

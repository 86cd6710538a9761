in: [text]
also_in: [comment]
category: writing
unless: ['spaces? (around|before|after)', 'dash(es)? (with|without) (\w+ )?spaces']
remedies:
  '^(?!.*(comma|colon|period|stop|parenthes|sentence|(no|not|or|never) (\w+ )?hyphen|double)).*\b(use|with) (\w+ ){0,2}hyphens?\b': ' - '
sides:
  none:
    words:
      - '(an? )?spaced en[- ]?dash(es)?'
    name: no-em-dash
    says: Never use em dashes
    fixer: dashes.without_dash
    advice: Use a comma, a colon or a full stop.
    example: It works, mostly.
  used:
    words:
      - '(em|m|long)[- ]?dash(es)?'
      - '~—'
      - 'dashes as punctuation'
    find:
      - regex: '[—―]'
    example: It works—mostly.

in: [python]
unless: [sql, 'quer(y|ies)', cypher, inject, logg, 'log (calls?|messages?)', shell]
detect:
  all: python.old_formatting
exceptions:
  logging:
    title: log calls
    words: '\blog'
    spares: '\blog\w*\.'
sides:
  f-string:
    name: prefer-f-string
    says: Format strings with f-strings
    advice: Use an f-string.
    words: ['f[- ]?strings?', 'formatted string literals?']
    find:
      - rule: {kind: string_start, regex: '(?i)^r?f'}
    example: text = f"Hi {name}"
  format:
    name: no-f-string
    says: Never use f-strings
    advice: Use str.format.
    rare: true
    words: ['(str)?\.format(\(\))?', '(~?%|percent|printf)[- ](style )?(string )?format(ting)?']
    example: text = "Hi {}".format(name)

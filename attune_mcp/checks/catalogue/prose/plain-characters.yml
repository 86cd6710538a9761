in: [text]
also_in: [comment]
category: writing
learn: false
stated: true
unless: [names, path, '\b(code|source|art|diagrams?|tables?|apostrophes|quotes|quotation marks)\b']
sides:
  none:
    words: ['(plain )?ascii([- ]only| (characters|text) only)', '(?<=only )ascii( characters)?']
    name: ascii-only-text
    says: Never use non-ASCII characters in prose
    advice: Use an ASCII character.
    swaps: {'[‘’]': "'", '[“”]': '"', '…': '...'}
    example: It is plain.
  used:
    words: ['non-ascii( char\w*)?']
    find:
      - regex: '[^\x00-\x7f]+'
    example: It is “plain”.

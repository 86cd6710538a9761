in: [prose]
category: writing
learn: false
subject: 'per ?cent\w*|sign|symbol'
unless: [escape, format, f-string, coverage, css, width]
exceptions:
  tables:
    title: tables
    words: 'tables?'
    spares: '^\s*\|'
has_examples: true
stated: true
sides:
  sign:
    name: percent-sign
    says: Use the percent sign
    advice: Write %.
    swaps:
      .*: '%'
    words:
      - '(~?%|percent) (sign|symbol)'
      - 'per ?cent as ~?%'
      - '\d+%'
      - '~?%(?=,? (not|insteadof|over|for percent))'
      - '~?% signs?(?= in (running |body )?(text|prose))'
    find:
      - regex: '(?<=\d) ?%'
    example: Up 5%.
  word:
    name: percent-word
    says: Write percent as a word
    advice: Write the word.
    rare: true
    words:
      - 'per ?cent( as a word| in full)?'
      - '(spell|write) out per ?cent'
      - '(write )?per ?cent (is|as) 2 words'
    find:
      - regex: '(?<=\d) per ?cent\b'
    example: Up 5 percent.

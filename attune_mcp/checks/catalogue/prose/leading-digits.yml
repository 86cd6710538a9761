in: [prose]
category: writing
stands_at: opening
learn: false
stated: true
outranks: true
sides:
  none:
    name: no-sentence-opening-with-digits
    says: Never start a sentence with a numeral
    advice: Spell the number out, or reword it.
    example: We left. Twelve came.
  used:
    words: ['(start|begin|open) (an? )?sentences? with (an? )?(figure|numeral|digit|number)s?']
    find:
      - regex: '(?:\A|(?<=[.!?]\n\n)|(?<=[a-z]{4}[.!?] ))(?<!approx\. )\d[\d,]*%?(?= [a-z])'
    example: We left. 12 came.

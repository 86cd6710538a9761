in: [text]
also_in: [comment]
category: writing
learn: false
exceptions:
  ranges:
    title: ranges
    words: 'ranges?'
    spares: '\w–\w'
unless: ['spaces?']
sides:
  none:
    name: no-en-dash
    says: Never use en dashes
    advice: Use a comma, or "to" in a range.
    example: From 1 to 3.
  used:
    words: ['en[- ]?dash(es)?']
    find:
      - regex: –
    example: From 1–3.

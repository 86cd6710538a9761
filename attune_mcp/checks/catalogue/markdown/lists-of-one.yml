in: [prose]
category: writing
learn: false
stated: true
detect:
  all: markdown.lists_of_one
sides:
  none:
    name: no-single-item-lists
    says: Never use single-item lists
    advice: Write it as a sentence.
    example: |-
      - Tea
      - Milk
  used:
    words:
      - '(single|one|1)[- ]item lists?'
      - '(make )?(an? )?lists? (with|of) (only |just )?(one|1|a single) item( in it)?'
      - '(?<=list should never )have only (one|1) item'
    example: '- Tea'

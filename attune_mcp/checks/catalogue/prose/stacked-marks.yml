in: [prose]
category: writing
learn: false
stated: true
has_examples: true
outranks: true
sides:
  none:
    name: no-stacked-punctuation
    says: Never stack punctuation
    advice: Keep one mark.
    example: 'Really?'
  used:
    words:
      - '(stack(ed|ing)?|doubled?|repeated|multiple) (punctuation|exclamation (marks|points))( marks)?(,? (as in|like) .*)?'
    find:
      - regex: '[!?]{2,9}'
    example: 'Really?!'

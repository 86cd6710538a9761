in: [prose]
category: writing
stands_at: opening
learn: false
detect:
  all: letters.opening_question
outranks: true
has_examples: true
exceptions:
  requests:
    title: requests
    words: 'rhetorical'
    spares: '\b(Can|Could|Would|Will) (you|we)\b|\b(Do|Are) you (have|free|available)\b'
    narrows: true
sides:
  none:
    name: no-opening-question
    says: Never open with a question
    advice: Open with the point.
    example: Sales rose.
  used:
    words:
      - '(open|start|begin|lead)(ing)?( \w+){0,2} with (an? )?(rhetorical )?questions?'
    example: 'Want more sales? Read on.'

in: [prose]
category: writing
learn: false
detect:
  all: letters.closing_summary
outranks: true
has_examples: true
sides:
  none:
    name: no-closing-summary
    says: Never end with a summary
    advice: Stop after the last point.
    example: It is done.
  used:
    words:
      - '(end|clos|finish)(e|ing)?( \w+){0,2} (with|on|by) (an? )?(summar\w+|recap\w*|conclusion)( [\w ]{0,30})?'
      - '(closing|trailing|concluding|final|wrap-up) (summar(y|ies)|recaps?)( paragraphs?| sections?)?'
      - '(summar(y|ies)|recaps?)( paragraphs?| sections?)? at the end'
      - '(conclusion|recap) sections?'
    example: |-
      It is done.

      In summary, it works.

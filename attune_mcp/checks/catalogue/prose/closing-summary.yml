in: [prose]
category: writing
stands_at: closing
learn: false
unless: ['\bfiles\b']
detect:
  all: letters.closing_summary
stated: true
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
      - '(summar(y|ies)|recaps?)( or recap)?( paragraphs?| sections?)? (at|on) the end'
      - '(conclusion|recap) sections?'
      - '(summari[sz]e|recap)( (everything|it|things))? at the end'
      - '(summari[sz]e|recap) (what you( have|\x27ve)? (just )?(did|done|changed)|your (changes|work))'
      - '(?<=^no )recaps?$'
    example: |-
      It is done.

      In summary, it works.

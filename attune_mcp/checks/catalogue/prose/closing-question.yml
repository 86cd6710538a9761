in: [prose]
category: writing
stands_at: closing
learn: false
detect:
  all: letters.closing_question
outranks: true
has_examples: true
sides:
  none:
    name: no-closing-question
    says: Never end with a question
    advice: End on the last point.
    example: Sales rose.
  used:
    words:
      - '(end|clos|finish)(e|ing)?( \w+){0,2} (with|on) (an? )?([\w-]+ )?questions?( \w+ for \w+)?'
      - '(closing|trailing|follow-up|engagement([- ]bait)?) questions?( at the end)?'
      - '(end by )?fishing for (comments|engagement)'
      - 'engagement[- ]bait(?= at the end|$)'
      - 'questions? fishing for \w+'
    example: 'Sales rose. What do you think?'

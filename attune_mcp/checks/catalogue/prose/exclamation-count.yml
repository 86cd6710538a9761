in: [prose]
category: writing
limit: true
counts: prose.exclamation
outranks: true
unless:
  - '(per|a|each|in a) (paragraph|sentence|section|line|bullet|row|heading|page)'
  - '\d+ words'
sides:
  max:
    name: max-exclamations
    says: Use at most 2 exclamation marks
    advice: 'Cut it: the limit is {value}.'
    fixer: prose.full_stop
    words:
      - '(\d+ ?(-|to|or) ?)?(?P<n>\d+|one) (\w+ )?exclamations?( marks?| points?)?'
      - 'exclamations?( marks?| points?)? (to|at|:) (at most |a maximum of |max )?(?P<n>\d+|one)'
    example: It shipped!
  over:
    example: Yes! It shipped! Go!

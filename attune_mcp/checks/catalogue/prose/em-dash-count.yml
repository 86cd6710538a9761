in: [prose]
category: writing
limit: true
counts: prose.em-dash
outranks: true
unless:
  - '(per|a|each|in a) (paragraph|sentence|section|line|bullet|row|heading|page)'
  - '\d+ words'
sides:
  max:
    name: max-em-dashes
    says: Use at most 2 em dashes
    advice: 'Cut it: the limit is {value}.'
    fixer: dashes.without_dash
    words:
      - '(\d+ ?(-|to|or) ?)?(?P<n>\d+|one) (\w+ )?em[- ]?dash(es)?'
      - 'em[- ]?dash(es)? (to|at|:) (at most |a maximum of |max )?(?P<n>\d+|one)'
    example: It works—mostly.
  over:
    example: It—as such—works—mostly.

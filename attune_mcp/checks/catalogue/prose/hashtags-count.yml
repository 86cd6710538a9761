in: [prose]
category: writing
limit: true
counts: prose.hashtags
outranks: true
unless:
  - '(per|a|each|in a) (paragraph|sentence|section|line|bullet|row|heading|page)'
  - '\d+ words'
sides:
  max:
    name: max-hashtags
    says: Use at most 2 hashtags
    advice: 'Cut it: the limit is {value}.'
    words:
      - '(\d+ ?(-|to|or) ?)?(?P<n>\d+|one) (\w+ )?hash ?tags?'
      - 'hash ?tags? (to|at|:) (at most |a maximum of |max )?(?P<n>\d+|one)'
    example: 'We launched. #a1'
  over:
    example: 'We launched. #ab #cd #ef'

in: [prose]
category: writing
learn: false
heuristic: true
outranks: true
has_examples: true
stated: true
sides:
  none:
    name: en-dash-ranges
    says: Never use hyphens in number ranges
    advice: Use an en dash.
    words:
      - '(number |numeric )?ranges (take|use|get) (an )?en[- ]dash(es)?'
      - 'en[- ]dash(es)? (for|in) (number |numeric |date )?ranges'
    swaps:
      '(\d+)-(\d+)': '\1–\2'
    example: 'It takes 10–15 minutes.'
  used:
    words:
      - 'hyphens? (in|for) (number |numeric |date )?ranges'
    find:
      - regex: '(?<![\w./:#-])\d{1,4}-\d{1,4}(?= [a-z]{3,}s\b|%)'
    example: 'It takes 10-15 minutes.'

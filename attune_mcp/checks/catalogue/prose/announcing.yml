in: [prose]
category: writing
stands_at: opening
learn: false
has_examples: true
sides:
  none:
    name: no-thrilled-to-announce
    says: Never be thrilled to announce
    advice: Just say the news.
    example: 'The shop opens in May.'
  used:
    words:
      - '((be|am|are|we''re|i''m) )?((thrilled|excited|humbled|delighted|proud|honou?red)(, | or |/| and )?)+ to (announce|share)( anything)?'
    find:
      - regex: '(?i)\b(?:thrilled|excited|humbled|delighted|proud|honou?red|pleased) to (?:announce|share)\b'
    example: 'We are thrilled to announce our shop.'

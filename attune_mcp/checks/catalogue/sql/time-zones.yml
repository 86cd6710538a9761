in: [sql]
learn: false
stated: true
has_examples: true
sides:
  present:
    name: timestamptz
    says: Use timestamptz
    advice: Use timestamptz.
    words: [timestamptz, timestamp with time zone]
    example: 'CREATE TABLE a (at timestamptz);'
  absent:
    words:
      - '(plain|bare) timestamp'
    find:
      - regex: '(?im)(?:^|[(,]|column)[ \t]*+(?!select\b|distinct\b|by\b|and\b|or\b|where\b|on\b)\w++[ \t]++timestamp\b(?=[ \t]*(?:\(\d\)[ \t]*)?(?:[,;)\n]|not\b|null|default|without))'
    example: 'CREATE TABLE a (made timestamp);'

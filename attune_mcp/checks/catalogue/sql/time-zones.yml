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
    find:
      - regex: '(?i)(?<=\w)[ \t]+timestamp\b(?!\s*(?:\(\d\)\s*)?with\s+time|\s+[\''"]|\s+timestamp)'
    example: 'CREATE TABLE a (made timestamp);'

in: [sql]
learn: false
subject: 'identity|uuids?|bigserial'
has_examples: true
sides:
  none:
    name: no-serial
    says: Use identity columns, not serial
    advice: Use GENERATED ALWAYS AS IDENTITY.
    example: 'CREATE TABLE a (b int);'
  used:
    words: ['(big)?serial( ?(/|or) ?bigserial)?( columns| ids| keys)?']
    find:
      - regex: '(?im)(?:^|[(,]|column)[ \t]*+(?!select\b|distinct\b|by\b|and\b|or\b|where\b|on\b)\w++[ \t]++(?:big|small)?serial\b(?=[ \t]*(?:[,;)\n]|not\b|primary|unique))'
    example: 'CREATE TABLE a (b serial);'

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
      - regex: '(?i)(?<=\w)[ \t]+(?:big|small)?serial\b'
    example: 'CREATE TABLE a (b serial);'

in: [sql]
learn: false
outranks: true
sides:
  none:
    name: no-right-join
    says: Never use right joins
    advice: Swap the tables and use a left join.
    example: 'FROM a LEFT JOIN b'
  used:
    words:
      - '(an? )?right( outer)? joins?'
    find:
      - regex: '(?i)\bright\s+(?:outer\s+)?join\b'
    example: 'FROM a RIGHT JOIN b'

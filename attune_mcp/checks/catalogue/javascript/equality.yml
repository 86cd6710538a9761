in: [js]
unless:
  - '\.equals'
  - '\bis none'
  - '\bnone\b'
  - php
  - assert
  - '\b(floats?|floating|strings|booleans?|true|false|nan)\b'
  - '\b(objects|secrets?|tokens?|passwords?|hash\w*|version\w*|pin\w*)\b'
  - '\bis\b.* =='
  - '==.* is\b'
exceptions:
  nullish:
    words: '\bnull|undefined'
    spares: '[=!]= ?(null|undefined)\b|\b(null|undefined) ?[=!]='
sides:
  strict:
    name: eqeqeq
    says: Compare with === and !==
    advice: Use === or !==.
    words: [===, '!==', 'strict (in)?(equality|equals|comparisons?)', 'triple[- ]equals?', eqeqeq]
    find:
      - rule:
          kind: binary_expression
          has: {field: operator, regex: '^[=!]=='}
        at: operator
    example: a === b;
  loose:
    words: [==, '!=', '(loose|abstract) (in)?(equality|comparisons?)', 'double[- ]equals?']
    find:
      - rule:
          kind: binary_expression
          has: {field: operator, regex: '^[=!]=$'}
        at: operator
    example: a == b;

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
    title: null and undefined
    words: '\bnull|undefined'
    spares: '[=!]= ?(null|undefined)\b|\b(null|undefined) ?[=!]='
detect: {all: javascript.comparisons}
sides:
  strict:
    name: eqeqeq
    says: Compare with === and !==
    advice: Use === or !==.
    words: [===, '!==', 'strict (in)?(equality|equals|comparisons?)', 'triple[- ]equals?', eqeqeq]
    example: a === b;
  loose:
    words: [==, '!=', '(loose|abstract) (in)?(equality|comparisons?)', 'double[- ]equals?']
    example: a == b;

in: [text]
category: writing
learn: false
exceptions:
  names:
    words: 'names?\b|q&a|r&d|^code$|brand'
has_examples: true
sides:
  none:
    name: no-ampersand
    says: Never use ampersands
    advice: Write "and".
    swaps:
      '&': and
    example: Tea and milk.
  used:
    words: ['ampersands?', '(?<=use )&|(?<=no )&|(?<=not )&']
    find:
      - regex: '(?m)(?<=[a-z] )&(?= [a-z])|(?<=[a-z] )&(?= [A-Z][\w ]{0,30}(?:$|:|\*))'
    example: Tea & milk.

in: [prose]
category: writing
learn: false
stated: true
sides:
  none:
    name: no-hyphen-after-ly
    says: Never hyphenate -ly adverbs
    advice: Use a space.
    swaps:
      '(\w+)-': '\1 '
    example: 'A fully grown tree.'
  used:
    words:
      - 'hyphen(ate|s)?( after)?( an?)? (-?ly adverbs?|adverbs? ending in -?ly)'
    find:
      - regex: |-
          (?x)(?<![\w/-])
          (?:[a-z]{2,20}(?:ic|on|ci|u|nt)ally|[a-z]{1,20}(?:ive|ous|ful|ent|ant|ate|ed|ing|ab|ib)ly
          |(?:high|new|wide|poor|close|tight|loose|ful|part|bad|deep|easi|rapid|clear|common|strong|whol|heavi)ly)
          -(?=[a-z]{3,20}\b(?![./-]\w))
    example: 'A fully-grown tree.'

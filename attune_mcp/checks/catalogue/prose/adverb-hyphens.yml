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
      - regex: '(?<![\w/-])(?!family|early|supply|assembly|reply|daily|only|jelly|apply|friendly)[a-z]{3,20}ly-(?=[a-z]{3,20}\b(?![./-]\w))'
    example: 'A fully-grown tree.'

in: [prose]
category: writing
learn: false
outranks: true
has_examples: true
sides:
  hyphen:
    name: hyphen-bullets
    says: Use hyphens for bullets
    advice: Start the item with a hyphen.
    swaps:
      '(\s*).': '\1-'
    words:
      - '(hyphens?|dash(es)?|-) (for|as) (unordered )?(bullets?( points| markers| lists)?|lists?( items| markers)?)'
      - '(hyphen|dash) bullets'
    find:
      - regex: '(?m)^[ \t]*+-(?= (?!- -))'
    example: '- tea'
  star:
    name: asterisk-bullets
    says: Use asterisks for bullets
    advice: Start the item with an asterisk.
    swaps:
      '(\s*).': '\1*'
    words: ['(asterisks?|stars?) (for|as) (bullets?|lists?)', asterisk bullets]
    find:
      - regex: '(?m)^[ \t]*+\*(?= (?!\* \*))'
    example: '* tea'

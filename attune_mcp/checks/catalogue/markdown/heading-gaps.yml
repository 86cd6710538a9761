in: [prose]
category: writing
learn: false
stated: true
outranks: true
sides:
  present:
    words:
      - '(an? )?(blank|empty) lines? (after|below|under) (every |each |a |all )?head(ing|er)s?'
    name: blank-line-after-headings
    says: Leave a blank line after every heading
    advice: Add a blank line.
    swaps:
      '(.*\n)': '\1\n'
    example: |-
      # Start

      Text
  absent:
    find:
      - regex: '(?m)^#{1,6} .*\n(?=[^\s])'
    example: |-
      # Start
      Text

in: [prose]
category: writing
stands_at: closing
learn: false
sides:
  none:
    name: no-postscripts
    says: Never add postscripts
    advice: Put it in the body.
    example: 'See you then.'
  used:
    words:
      - 'postscripts?'
      - 'an? p\.s\.?'
      - 'p\.s\.?( lines?)?'
    find:
      - regex: '(?m)^\W{0,3}P\.? ?S[.:]'
    example: 'P.S. See you then.'

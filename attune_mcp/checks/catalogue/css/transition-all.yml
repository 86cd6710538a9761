in: [css]
category: ui
learn: false
sides:
  none:
    name: no-transition-all
    says: 'Never use transition: all'
    advice: Name the properties.
    example: 'a { transition: top 1s }'
  used:
    words: ['transition: all', 'transition all$']
    find:
      - regex: '\btransition(?:-property)?\s*:\s*(?:[\d.]+m?s )?all\b'
    example: 'a { transition: all 1s }'

in: [css]
category: ui
learn: false
has_examples: true
sides:
  none:
    name: no-100vh
    says: Never use 100vh
    advice: Use dvh.
    example: 'a { height: 100dvh }'
  used:
    words: [100vh]
    find:
      - regex: '\b100vh\b'
    example: 'a { height: 100vh }'

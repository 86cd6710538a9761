in: [css]
category: ui
learn: false
has_examples: true
sides:
  present:
    name: logical-properties
    says: Use logical properties
    advice: Use the inline or block form.
    words: ['(css )?logical properties']
    example: 'a { margin-inline-start: 0 }'
  absent:
    find:
      - regex: '(?<![\w-])(?:margin|padding|border)-(?:left|right)(?=[\w-]*\s*:)'
    example: 'a { margin-left: 0 }'

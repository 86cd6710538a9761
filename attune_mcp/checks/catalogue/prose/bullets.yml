in: [prose]
category: writing
is_layout: true
unless: [nested, 'sub-?bullet', '\b(in|of|each|end|start) (the |a )?bullet', single, long, '(?<! or )numbered(?! lists insteadof)']
detect:
  all: prose.bullets
exempt:
  a signature:
    holding: '- ?[A-Z]\w*( [A-Z]\w*)?$'
    before: '[.,!?]\n\n?'
    after: '\s*\Z'
sides:
  none:
    words:
      - '^prose only$'
    name: no-bullets
    says: Never use bullet points
    advice: Write it as a paragraph.
    example: We need tea and milk.
  used:
    words:
      - 'bulleted or numbered lists'
      - '(?<=paragraphs, not )lists'
      - 'bullet(s|[- ]points?|(ed)? lists?)'
      - '(?<=numbered lists insteadof )bullets'
      - '(?<=^no )lists$'
    example: |-
      - tea
      - milk

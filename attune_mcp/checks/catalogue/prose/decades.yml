in: [prose]
category: writing
learn: false
has_examples: true
sides:
  none:
    name: no-apostrophe-in-decades
    says: Never use an apostrophe in decades
    advice: Drop the apostrophe.
    swaps:
      '(\d+).s': '\1s'
    example: 'In the 1970s.'
  used:
    words:
      - '(an )?apostrophes? in decades'
      - '(?<=decades take no )apostrophe'
    find:
      - regex: '(?:(?<=[Tt]he )|(?<=mid-)|(?<=early )|(?<=late ))(?:\d\d)?\d0[''’]s\b'
    example: 'In the 1970''s.'

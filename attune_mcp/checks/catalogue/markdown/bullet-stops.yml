in: [prose]
category: writing
learn: false
detect:
  all: markdown.item_endings
outranks: true
stated: true
sides:
  used:
    name: bullet-full-stops
    says: Put full stops at the end of bullets
    advice: End the item with a full stop.
    rare: true
    words:
      - '(periods?|full stops?) (at (the )?ends? of|on|after) (each |every )?(bullets?( points?)?|list items?)'
      - '(bullets?( points?)?|list items?) (ends? )?with (an? )?(periods?|full stops?)'
      - '(?<=points not )end (in|with) (an? )?(periods?|full stops?)'
      - '(?<=bullets not )end (in|with) (an? )?(periods?|full stops?)'
      - 'end (bullets|bullet points|list items) (in|with) (an? )?(periods?|full stops?)'
    example: '- We sell tea and milk.'
  none:
    name: no-bullet-full-stops
    says: No full stops at the end of bullets
    advice: Remove the full stop.
    swaps:
      '(?s)(.*)\.': '\1'
    example: '- We sell tea and milk'

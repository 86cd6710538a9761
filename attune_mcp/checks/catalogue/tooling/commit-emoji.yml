in: [commit]
category: workflow
learn: false
stated: true
has_examples: true
sides:
  present:
    words:
      - '((start|begin)( \w+){0,3} with (an? )?)?gitmojis?( at the start( of [\w ]+)?)?'
    name: gitmoji
    says: Start commit subjects with a gitmoji
    advice: Start with a gitmoji.
    example: '✨ Add the export'
  absent:
    find:
      - regex: '\A\s*(?![^\n]{0,24}(?::\w+:|[\u2190-\U0001faff]))\S.*'
    example: 'Add the export'

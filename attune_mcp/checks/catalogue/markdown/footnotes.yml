in: [prose]
category: writing
learn: false
sides:
  none:
    name: no-footnotes
    says: Never use footnotes
    advice: Say it in the text.
    example: 'It rained (briefly).'
  used:
    words:
      - 'footnotes'
    find:
      - regex: '(?<=\S)\[\^[\w-]{1,20}\](?!:)'
    example: 'It rained.[^1]'

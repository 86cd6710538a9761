in: [prose]
category: writing
learn: false
stated: true
outranks: true
sides:
  underscore:
    name: underscore-italics
    says: Mark italics with underscores
    advice: Use underscores.
    words: ['(mark )?italics (use|with|are marked with) underscores', 'underscores for italics']
    example: It is _hot_.
  star:
    find:
      - regex: '(?<![\w*\\])\*(?=\w)[^*\n]{1,200}(?<=[\w.!?])\*(?![\w*])'
    example: It is *hot*.

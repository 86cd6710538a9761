in: [prose]
category: writing
learn: false
stated: true
subject: 'images?|screenshots?'
unless: [start, describ, word, char, empty, decorative]
sides:
  present:
    name: markdown-image-alt
    says: Give every screenshot alt text
    advice: Say what the image shows.
    words: ['(an? )?alt text']
    example: '![A chart](a.png)'
  absent:
    find:
      - regex: '!\[ *\]\(|(?m:^)[ \t]*<img (?![^>]{0,500}alt=)'
        as_typed: true
    example: '![](a.png)'

in: [css]
category: ui
learn: false
has_examples: true
unless: [design, approach, tailwind]
stated: true
sides:
  present:
    name: mobile-first
    says: Write mobile-first media queries
    advice: Use min-width.
    words:
      - 'mobile[- ]first( media queries| css| styles| breakpoints)?'
      - 'min-width( media)? queries'
      - 'media queries (use|are) min-width'
    example: '@media (min-width: 40em) {}'
  absent:
    words: ['max-width( media)? queries']
    find:
      - regex: '(?<=@media)[^{]{0,80}(?:max-width|\(width <)'
    example: '@media (max-width: 40em) {}'

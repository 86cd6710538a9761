in: [css]
category: ui
learn: false
stated: true
has_examples: true
exceptions:
  borders:
    title: borders
    words: 'borders?|outlines?|\b[12] ?px|hairline'
    spares: 'border|outline|\b1px'
  shadows:
    title: shadows
    words: 'shadows?'
    spares: shadow
  queries:
    title: media queries
    words: 'media quer|breakpoints?'
    spares: '@media'
  fonts:
    title: other sizes than fonts
    words: '^(?!.*(spacing|margin|padding)).*\b(font|text|typography|type)\b'
    spares: '^(?!.*font)'
    narrows: true
  spacing:
    title: other sizes than fonts and spacing
    words: '^(?=.*\b(font|text|typography|type|siz\w+)\b).*(spacing|margin|padding)'
    spares: '^(?!.*(font|margin|padding|gap))'
    narrows: true
  spacing-alone:
    title: other sizes than spacing
    words: '^(?!.*\b(font|text|typography|type|siz\w+)\b).*(spacing|margin|padding)'
    spares: '^(?!.*(margin|padding|gap))'
    narrows: true
unless: [breakpoint.* in px, target, at least, minimum, '^(?!.*(font|spacing)).*(line-height|\bwidths?\b|px (in|for) (media|breakpoint))']
sides:
  none:
    name: no-px
    says: Use rem, not px
    advice: Use rem.
    words:
      - 'rems?( units)?(?=,? (not|insteadof|over|for|everywhere|only))'
      - '(?<=font sizes in )rems?'
      - '(?<=spacing in )rems?'
    example: 'a { margin: 1rem }'
  used:
    words: ['px|pixels( units| values)?']
    find:
      - regex: '(?<![\w.])(?<![a-z]-)(?![01]px)[\d.]{1,9}px\b'
    example: 'a { margin: 16px }'

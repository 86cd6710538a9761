in: [css]
category: ui
learn: false
detect:
  all: css.literal_colours
stated: true
has_examples: true
outranks: true
exceptions:
  definitions:
    words: 'root|defin|tokens?|variables|theme'
sides:
  none:
    name: no-literal-colours
    says: Never use hard-coded colours
    advice: Use a custom property.
    words:
      - '(css |custom )(variables|properties|vars|tokens) for (all )?colou?rs'
      - 'colou?rs( \w+){1,3} (css |custom |design )(variables|properties|vars|tokens)'
    example: 'a { color: var(--ink) }'
  used:
    words:
      - '(hard-?cod(e|ed|ing)|raw|literal|inline) (hex( or rgb(\(\))?)?|colou?rs?)( (colou?rs?|values|codes))*( in [\w ]{0,20}(rules|components|styles))?'
      - 'hex( codes| values)? in (components?|rules|selectors)( \w+)?'
    example: 'a { color: #222 }'

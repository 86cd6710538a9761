in: [css]
category: ui
limit: true
detect:
  all: css.layers
sides:
  max:
    name: max-z-index
    says: Keep z-index under 10
    advice: 'Use a lower layer: it is over {value}.'
    words:
      - 'z-index(es)?( values?)?\b[^.;\d]{0,15}(under|below|above|over|than|max\w*|most|to) (?P<n>\d+)'
    example: 'a { z-index: 2 }'
  over:
    example: 'a { z-index: 99 }'

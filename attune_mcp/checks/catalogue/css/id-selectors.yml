in: [css]
category: ui
learn: false
sides:
  none:
    name: no-id-selectors
    says: Never use ID selectors
    advice: Use a class.
    example: '.nav { top: 0 }'
  used:
    words:
      - '(style (by|with) )?(an? )?#?id selectors?'
      - 'style (by|with) ids?'
      - 'ids (for styling|as selectors|in selectors)'
    find:
      - rule:
          kind: id_selector
          inside: {kind: rule_set, stopBy: end}
          not:
            regex: '#[0-9a-fA-F]{3,8}$'
    example: '#nav { top: 0 }'

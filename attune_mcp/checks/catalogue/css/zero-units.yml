in: [css]
category: ui
learn: false
stated: true
has_examples: true
sides:
  present:
    words:
      - 'zero (takes|has|gets) no units?'
      - 'unitless zeros?'
    name: unitless-zero
    says: Zero takes no unit
    advice: Write 0.
    example: 'a { top: 0 }'
  absent:
    find:
      - regex: '(?m)^(?![ \t]*--)(?:(?!calc\(|flex:|min\(|max\(|clamp\()[^\n]){0,200}?(?<![\w.])0(?:px|r?em)\b'
    example: 'a { top: 0px }'

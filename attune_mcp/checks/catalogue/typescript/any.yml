in: [typescript]
unless: ['any (types?|kinds?|sorts?) of', implicit any, 'any\(\)', '\b(as|for|in) (an? |the )?(return|param|arg)\w*(?!.*\b(or|and)\b)']
exceptions:
  annotations:
    title: other uses than casts
    words: '^(?!.*(?<!as )(?<!\w)~?any\b).*\bas any'
    spares: '^(?!.*\bas any\b)'
    narrows: true
sides:
  none:
    name: no-explicit-any
    says: Never use the any type
    advice: Name the type, or use unknown and narrow it.
    find:
      - rule: {kind: predefined_type, regex: '^unknown$'}
    example: 'let data: unknown;'
  used:
    words:
      - ~any
      - 'any[- ](types?|typing|keyword|casts?|annotations?)'
      - '(types?|as|explicit|typescript|ts) any'
      - 'any$'
      - 'any(?= in )'
      - 'any (unless|except|when|whenever|where|at all|and|or|as|usage)'
      - 'any(?= is )'
      - anys
      - 'cast(s|ing)? (\w+ )?to any'
      - 'any (to|for) (silence|bypass|get|escape|avoid|fix|\w+ types?|props|param\w+)'
    find:
      - rule: {kind: predefined_type, regex: '^any$'}
    example: 'let data: any;'

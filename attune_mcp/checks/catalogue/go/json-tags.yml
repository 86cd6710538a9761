in: [go]
category: naming
learn: false
subject: 'struct tags?'
stated: true
sides:
  snake:
    name: snake-case-json-tags
    says: Write JSON tags in snake_case
    advice: Write the key in snake_case.
    words: ['snake[- _]?case']
    find:
      - regex: '(?<=json:")[a-z0-9]+_\w+'
    example: 'type A struct { B int `json:"a_b"` }'
  camel:
    name: camel-case-json-tags
    says: Write JSON tags in camelCase
    advice: Write the key in camelCase.
    words: ['camel[- _]?case']
    find:
      - regex: '(?<=json:")[a-z0-9]+[A-Z]\w*'
    example: 'type A struct { B int `json:"aB"` }'

in: [typescript]
sides:
  brackets:
    name: array-brackets
    says: Write array types as T[]
    fixer: code.array_types
    advice: Write T[].
    words: ['(t|type|string)\[\]']
    find:
      - rule: {kind: array_type}
    example: 'let ids: string[];'
  generic:
    name: array-generic
    says: Write array types as Array<T>
    fixer: code.array_types
    advice: Write Array<T>.
    words: ['array<\w+>']
    find:
      - rule:
          kind: generic_type
          has: {field: name, regex: '^(Readonly)?Array$'}
        at: name
    example: 'let ids: Array<string>;'

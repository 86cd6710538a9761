in: [js]
learn: false
heuristic: true
has_examples: true
exceptions:
  defaults:
    words: 'defaults?|fallbacks?'
sides:
  nullish:
    name: nullish-defaults
    says: Use nullish coalescing for defaults
    advice: Use ??, unless 0 or an empty string should also be replaced.
    words: ['nullish coalescing( operator)?']
    example: 'const a = b ?? 1;'
  or:
    find:
      - rule:
          kind: binary_expression
          all:
            - has: {field: operator, regex: '^\|\|$'}
            - has:
                field: right
                any: [{kind: string}, {kind: number}, {kind: array}, {kind: object}]
    example: 'const a = b || 1;'

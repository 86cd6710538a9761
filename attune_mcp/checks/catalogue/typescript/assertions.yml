in: [typescript]
unless: ['non[- ]?null type|non[- ]?null (?!.*\bor )\w+ type', as any]
exceptions:
  constant:
    words: 'as const'
  single:
    title: single casts
    words: 'as unknown as|double'
    holding: '^(?![\s\S]*\bas (unknown|any) as\b)'
    narrows: true
sides:
  none:
    name: no-type-assertion
    says: Never use type assertions
    advice: Narrow the type, or use satisfies.
    example: const sizes = [1] as const;
  used:
    words:
      - 'type (assertions?|casts?|casting)'
      - '~?as (casts?|assertions?)'
      - 'cast(s|ing)? with ~?as'
      - '~as$'
    find:
      - rule:
          kind: as_expression
          not:
            regex: '\bconst$'
    example: const user = data as User;

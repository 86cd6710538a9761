in: [python]
learn: false
has_examples: true
sides:
  none:
    name: no-walrus
    says: Never use the walrus operator
    advice: Assign it on a line of its own.
    example: size = 1
  used:
    words: ['walrus( operators?)?', assignment expressions]
    find:
      - rule: {kind: named_expression, not: {inside: {kind: interpolation}}}
    example: 'run(size := 1)'

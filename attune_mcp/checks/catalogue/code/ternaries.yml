in: [js, python]
learn: false
unless: [nest, chain, inside, within, level, null checks?, defaults?, side effects?]
sides:
  none:
    name: no-ternary
    says: Never use ternaries
    advice: Use if and else.
    example: 'run();'
    examples:
      python: 'run()'
  used:
    words: ['ternar(y|ies)( operators?| expressions?)?$']
    find:
      - in: [js]
        rule: {kind: ternary_expression}
      - in: [python]
        rule: {kind: conditional_expression}
    example: 'size = big ? 2 : 1;'
    examples:
      python: size = 2 if big else 1

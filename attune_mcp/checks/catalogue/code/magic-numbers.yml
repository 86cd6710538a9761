in: [js, python]
learn: false
detect:
  all: code.magic_numbers
heuristic: true
unless: [css, enum]
exceptions:
  small:
    words: '^-?[012]\b'
not_in_tests: true
sides:
  none:
    name: no-magic-numbers
    says: Never use magic numbers
    advice: Give the number a name.
    example: |-
      const LIMIT = 37;
      run(size > LIMIT);
    examples:
      python: |-
        LIMIT = 37
        run(size > LIMIT)
  used:
    words: ['magic (numbers?|values)']
    example: 'run(size > 37);'
    examples:
      python: 'run(size > 37)'

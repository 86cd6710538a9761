in: [python]
learn: false
unless: [message, self, '\bin tests']
not_in_tests: true
exceptions:
  checks:
    title: those that narrow a type
    words: 'validat|runtime'
    spares: 'assert ([\w.]+ is not None|isinstance\([^()]*\))\s*(#|$)'
    narrows: true
sides:
  none:
    name: no-assert
    says: Never use assert statements
    advice: Raise an exception instead.
    example: 'run()'
  used:
    words: ['assert( statements?)?(?= (in|for) (prod|lib|app|runtime|valid|input)|$)', 'asserts$']
    find:
      - rule: {kind: assert_statement}
    example: assert ready

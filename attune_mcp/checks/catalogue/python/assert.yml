in: [python]
learn: false
unless: [message, self, '\bin tests']
not_in_tests: true
exceptions:
  checks:
    words: 'validat|runtime'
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

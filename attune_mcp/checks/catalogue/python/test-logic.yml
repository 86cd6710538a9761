in: [python]
category: testing
learn: false
sides:
  none:
    name: no-loops-in-tests
    says: Never use loops in tests
    advice: Use pytest.mark.parametrize.
    example: |-
      def test_a(b):
          assert b
  used:
    words:
      - '(for )?loop(s|ing)? (in|inside|within) (an? )?tests?( bod(y|ies)| functions?)?'
    find:
      - rule:
          kind: for_statement
          has: {kind: assert_statement, stopBy: end}
          inside: {kind: function_definition, stopBy: end, regex: '^(async )?def test'}
        at: left
    example: |-
      def test_a():
          for b in c:
              assert b

in: [python]
category: testing
learn: false
sides:
  none:
    name: no-test-classes
    says: Never use test classes
    advice: Write plain test functions.
    words: ['plain (pytest |test )+functions']
    example: 'def test_sum(): ...'
  used:
    words: [test classes, class-based tests, 'classes (in|for) tests']
    find:
      - rule:
          kind: class_definition
          has: {field: name, regex: '^Test([A-Z_]|$)'}
    example: 'class TestSum: ...'

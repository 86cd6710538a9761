in: [rust]
not_in_tests: true
exceptions:
  reasoned:
    words: expect
sides:
  none:
    name: no-unwrap
    says: Never call unwrap()
    advice: Use ? or handle the error.
    example: fn f() { load()?; }
  used:
    words: ['\.?unwrap(\(\))?']
    find:
      - rule:
          kind: field_expression
          has: {field: field, regex: '^unwrap$'}
        at: field
    example: fn f() { load().unwrap(); }

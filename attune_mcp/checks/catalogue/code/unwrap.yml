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
      - rule:  # a macro's arguments are only tokens
          kind: identifier
          regex: '^unwrap$'
          inside: {kind: token_tree}
          precedes: {regex: '^\(\)$'}
        needs: [unwrap]
    example: fn f() { load().unwrap(); }

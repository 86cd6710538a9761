in: [go, rust]
not_in_tests: true
sides:
  none:
    name: no-panic
    says: Never call panic()
    advice: Return an error.
    example: func f() error { return err }
    examples:
      rust: fn f() { stop()?; }
  used:
    words: [~panic, 'panic(\(\)|!)', 'panics?( in| for|$|(?= or ))']
    find:
      - in: [go]
        rule:
          kind: call_expression
          has: {field: function, regex: '^panic$'}
        at: function
      - in: [rust]
        rule: {kind: macro_invocation, regex: '^panic!'}
    example: func f() { panic(err) }
    examples:
      rust: fn f() { panic!("no"); }

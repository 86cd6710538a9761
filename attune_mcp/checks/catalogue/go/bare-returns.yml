in: [go]
learn: false
has_examples: true
not_in_tests: true
sides:
  none:
    name: no-bare-return-err
    says: Never use a bare return err
    advice: Wrap it with what was being done.
    example: 'func f() error { return fmt.Errorf("open: %w", err) }'
  used:
    words: ['(an? )?(bare|just|naked|plain) return (nil, )?err']
    find:
      - rule: {kind: return_statement, regex: '^return (.*, )?err$'}
    example: 'func f() error { return err }'

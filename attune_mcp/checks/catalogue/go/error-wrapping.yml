in: [go]
learn: false
stated: true
has_examples: true
sides:
  present:
    name: wrap-errors
    says: Wrap errors with %w
    advice: Use %w.
    words: ['%w( in fmt\.errorf)?', 'fmt\.errorf\([^)]*%w[^)]*\)']
    example: 'func f() { fmt.Errorf("a: %w", err) }'
  absent:
    find:
      - rule:
          kind: call_expression
          regex: '^fmt\.Errorf\(.*%[vs]",.*\berr(\.Error\(\))?\)$'
          not:
            regex: '%w|panic|recover'
    example: 'func f() { fmt.Errorf("a: %v", err) }'

in: [js]
category: ui
learn: false
has_examples: true
unless: [number, count, length]
sides:
  none:
    name: no-and-rendering
    says: Never use && for conditional rendering
    advice: Use a ternary with null.
    example: 'const a = <p>{b ? <i /> : null}</p>;'
  used:
    words:
      - '(?<=jsx insteadof )&&'
      - '&&( (for|in) (conditional(ly)? render\w*( in jsx)?|jsx)| rendering| to render( \w+)?)'
      - 'short-circuit rendering'
      - '(?<=rendering insteadof )&&'
    find:
      - grammar: tsx
        rule:
          kind: jsx_expression
          not:
            inside: {kind: jsx_attribute}
          has:
            kind: binary_expression
            has: {field: operator, regex: '^&&$'}
    example: const a = <p>{b && <i />}</p>;

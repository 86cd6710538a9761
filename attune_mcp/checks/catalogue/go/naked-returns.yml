in: [go]
learn: false
sides:
  none:
    name: no-naked-returns
    says: Never use naked returns
    advice: Name the values that it returns.
    example: 'func f() (n int) { return n }'
  used:
    words: ['(naked|bare) returns?']
    find:
      - rule:
          kind: return_statement
          regex: '^return$'
          inside:
            kind: function_declaration, method_declaration
            stopBy: {kind: func_literal}
            has: {field: result, regex: .}
    example: 'func f() (n int) { return }'

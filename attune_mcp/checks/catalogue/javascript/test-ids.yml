in: [js]
category: testing
learn: false
sides:
  none:
    name: no-test-ids
    says: Never query by test id
    advice: Query by role or label.
    example: 'screen.getByRole(''button'');'
  used:
    words: ['(query )?(by )?(data-)?test[- ]?ids?', 'getbytestid(\(\))?']
    find:
      - rule:
          kind: call_expression
          has: {field: function, regex: 'ByTestId$'}
    example: 'screen.getByTestId(''save'');'

in: [typescript]
sides:
  none:
    name: no-non-null-assertion
    says: Never use non-null assertions
    advice: Check for null, or use ?. instead.
    example: 'user?.name;'
  used:
    words:
      - '(~! )?non[- ]?null(able)? (assertions?|operator)'
      - '(bang|postfix ~?!|~!) (operator|assertions?)'
      - ~! to assert( non-?null)?
      - non-?null ~?!
      - null[- ]assertion operator
    find:
      - rule: {kind: non_null_expression}
    example: user!.name;

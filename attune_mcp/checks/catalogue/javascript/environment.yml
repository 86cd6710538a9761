in: [js]
learn: false
not_in_tests: true
unless: [client, log, secret]
exempt:
  the module that reads it for the others:
    path: '(^|[/.])(env|config|settings)(\.\w+)+$|(^|/)(config|env)/'
sides:
  none:
    name: no-process-env
    says: Never use process.env directly
    advice: Read it through the module that holds the settings.
    example: 'const a = settings.port;'
  used:
    words:
      - 'process\.env( directly)?'
    find:
      - rule: {kind: member_expression, regex: '^process\.env$'}
    example: 'const a = process.env.PORT;'

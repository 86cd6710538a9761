in: [js]
learns_only: console.log
unless:
  - '\b(check|inspect|read|watch|look|monitor|review|capture)\b'
  - 'console (errors|warnings|app)'
  - sensitive
  - secret
  - password
  - '\b(aws|browser|firebase|cloud|admin|rails) console'
  - personal
  - pii
  - 'tokens?\b'
  - user data
purpose: 'logs?|logging|debug|debugging|output|messages|diagnostics'
exempt:
  a spy in a test:
    before: 'expect\(|mocked\('
exceptions:
  reports:
    title: warnings and errors
    words: '^(?!.*console).*\bdebug'
    holding: '^console\.(warn|error)'
    narrows: true
sides:
  none:
    name: no-console
    says: Leave no console calls in code
    advice: Remove it, or use the project's logger.
    example: logger.info(user);
  used:
    words:
      - '(?P<only>console\.(log|debug|info|warn|error|trace|table|dir))(s|\(\))?'
      - 'console(\.\*| logs?| logging| statements?| calls?| methods| output|$)'
      - 'debug (logs|logging|statements)$'
    find:
      - rule:
          kind: member_expression
          has: {field: object, regex: '^console$'}
        needs: [console]
    example: console.log(user);

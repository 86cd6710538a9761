in: [script]
learn: false
subject: 'errors?'
stated: true
any_genre: true
sides:
  present:
    name: errors-to-stderr
    says: Send error messages to stderr
    advice: Add >&2.
    words: ['(to|on) stderr']
    example: 'echo "Error: no file" >&2'
  absent:
    find:
      - rule:
          kind: command
          regex: '^(echo|printf) [^:]{0,24}\b(Error|ERROR|error|FATAL):[^:]'
          not:
            inside:
              any:
                - {kind: redirected_statement}
                - kind: function_definition
                  has: {kind: file_redirect}
              stopBy: end
    example: 'echo "Error: no file"'

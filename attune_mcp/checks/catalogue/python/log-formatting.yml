in: [python]
learn: false
subject: 'log(s|ging|ger)?'
outranks: true
has_examples: true
sides:
  none:
    name: no-f-string-logging
    says: Never use f-strings in logging calls
    advice: Pass the values as arguments.
    words:
      - 'lazy (~?% ?|%s |%-style )?(log )?(formatting|args|arguments|interpolation)( (in|for) log\w*( \w+)?)?'
      - '~?%s?(-style)? (formatting|placeholders|args) (in|for) log\w*( \w+)?'
    example: 'log.info("Sent %s", name)'
  used:
    words: ['f[- ]?strings?']
    find:
      - rule:
          kind: call
          all:
            - has:
                field: function
                regex: '(?i)^(\w+\.)?_?(log|logger|logging)\.(debug|info|warning|warn|error|exception|critical)$'
            - has: {field: arguments, regex: '^\(\s*f["\'']'}
    example: 'log.info(f"Sent {name}")'

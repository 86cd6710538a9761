in: [python]
category: testing
learn: false
subject: 'assert(ion)?s?'
stated: true
unless: ['\bon\b', exception, raises]
sides:
  present:
    name: assert-message
    says: Give every assert a failure message
    advice: Add a message after the condition.
    words: ['(an? )?(failure |error |descriptive )?messages?']
    example: assert ready, "not ready"
  absent:
    find:
      - rule:
          kind: assert_statement
          not:
            has:
              regex: '^,$'
    example: assert ready

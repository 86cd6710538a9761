in: [python]
exceptions:
  raising:
    words: 'raise'
  logged:
    title: those that log
    words: '\blog'
    holding: '(?i)\blog\w*\.'
sides:
  none:
    name: no-broad-except
    says: Never catch Exception broadly
    advice: Catch the exceptions that you expect.
    example: |-
      try:
          run()
      except OSError:
          stop()
  used:
    words:
      - except exception
      - 'catch(ing)? (an? )?((bare|plain|blanket|base) )?exception'
      - '(broad|generic|blind|catch-all) (except|exceptions?)'
    find:
      - rule:
          kind: except_clause
          regex: '^except\s+(\(([\w.]+,\s*)*)?(Base)?Exception\b'
          not:
            has:
              kind: block
              has: {kind: raise_statement}
    example: |-
      try:
          run()
      except Exception:
          stop()

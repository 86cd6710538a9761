in: [python]
learn: false
stated: true
sides:
  present:
    words:
      - '(one|1) import per line'
    name: one-import-per-line
    says: Write one import per line
    advice: Give each module a line.
    example: 'import a'
  absent:
    find:
      - rule:
          kind: import_statement
          regex: ','
    example: 'import a, b'

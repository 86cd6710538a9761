in: [js]
learn: false
sides:
  none:
    name: no-import-extensions
    says: Never use file extensions in imports
    advice: Drop the extension.
    example: 'import a from ''./a'';'
  used:
    words:
      - '(file )?extensions? (in|on) (\w+ )?import(s| paths?)'
    find:
      - rule:
          kind: string
          regex: '^.\.\.?/.*\.[jt]sx?.$'
          inside: {kind: 'import_statement, export_statement'}
    example: 'import a from ''./a.js'';'

in: [js]
category: architecture
learn: false
has_examples: true
sides:
  none:
    name: no-deep-relative-imports
    says: Never use deep relative imports
    advice: Import it through the project's alias.
    example: import a from '../a';
  used:
    words:
      - '(deep|long) relative (imports|paths)'
      - '(relative (paths|imports) like )?\.\./\.\./(\.\./)*\S*( imports| paths| chains)?'
      - 'climbing( up)?( with)? \.\./\.\./\S*'
      - '(go|climb)(ing)? up (2 or more|more than (one|1)|several|multiple) (directories|folders|levels)( in (an? )?imports?)?'
    find:
      - rule:
          kind: string
          regex: '^.\.\./\.\./'
          any:
            - inside: {kind: import_statement}
            - inside: {kind: export_statement, field: source}
            - inside:
                kind: arguments
                inside:
                  kind: call_expression
                  has: {field: function, regex: '^(require|import)$'}
    example: import a from '../../a';

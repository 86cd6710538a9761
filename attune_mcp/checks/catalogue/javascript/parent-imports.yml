in: [js]
category: architecture
learn: false
unless: ['\.\./\.\./', deep, more than, css]
has_examples: true
sides:
  none:
    name: no-parent-imports
    says: Never use parent-relative imports
    advice: Import it through the project's alias.
    example: import a from '@/a';
  used:
    words:
      - 'parent[- ](relative|directory) imports'
      - '(climbing (folders|directories) with |relative (paths|imports) like )?(\.\./)+( imports| paths| chains)?'
    find:
      - rule:
          kind: string
          regex: '^.\.\./'
          any:
            - inside: {kind: import_statement}
            - inside: {kind: export_statement, field: source}
            - inside:
                kind: arguments
                inside:
                  kind: call_expression
                  has: {field: function, regex: '^(require|import)$'}
    example: import a from '../a';

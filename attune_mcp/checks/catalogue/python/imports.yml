in: [python]
category: architecture
scan: true
unless: ['@/', ~/, alias, tsconfig, baseurl, '\btsx?\b', '\.\./']
sides:
  absolute:
    name: no-relative-import
    says: Use absolute imports, not relative ones
    advice: Import it by its full path.
    words: ['absolute (python )?imports?']
    find:
      - rule:
          kind: import_from_statement
          has: {field: module_name, regex: '^\w'}
        at: module_name
    example: from shop import cart
  relative:
    words: ['relative imports?']
    find:
      - rule: {kind: relative_import}
    example: from ..shop import cart

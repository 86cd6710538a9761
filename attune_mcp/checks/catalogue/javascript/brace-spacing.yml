in: [js]
formatting: true
sides:
  spaced:
    name: brace-spacing
    says: Put spaces inside object braces
    fixer: code.brace_spacing
    advice: Add a space inside each brace.
    words: ['spaces? (inside|within) (object |curly )*(braces|literals)', bracket spacing]
    find:
      - rule: {kind: 'object, object_pattern, named_imports, export_clause', regex: '^\{ [^\n]*\S \}$'}
    example: run({ a });
  tight:
    name: no-brace-spacing
    says: Omit spaces inside object braces
    fixer: code.brace_spacing
    advice: Remove the spaces inside the braces.
    find:
      - rule: {kind: 'object, object_pattern, named_imports, export_clause', regex: '^\{[^\s}][^\n]*\}$'}
    example: run({a});

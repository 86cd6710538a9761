in: [js]
unless: ['\b(the|a) debugger(?! (statement|keyword))']
sides:
  none:
    name: no-debugger
    says: Leave no debugger statements in code
    advice: Remove it.
    example: run();
  used:
    words: ['debuggers?']
    find:
      - rule: {kind: debugger_statement}
    example: debugger;

in: [python]
sides:
  none:
    name: no-breakpoint
    says: Leave no breakpoint() calls in code
    advice: Remove it.
    example: run()
  used:
    words: ['breakpoint\(\)', 'i?pdb(\.set_trace(\(\))?)?']
    find:
      - rule:
          kind: call
          has: {field: function, regex: '^(breakpoint|i?pdb\.set_trace)$'}
        at: function
    example: breakpoint()

in: [python]
sides:
  none:
    name: no-type-ignore
    says: 'Never use type: ignore comments'
    advice: Fix the type error.
    example: run()
  used:
    words: ['(# ?)?type: ?ignore']
    find:
      - rule: {kind: comment, regex: '#\s*type:\s*ignore'}
    example: 'run()  # type: ignore'

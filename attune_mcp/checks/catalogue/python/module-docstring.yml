in: [python]
learn: false
detect:
  all: python.module_docstring
stated: true
outranks: true
sides:
  present:
    name: module-docstring
    says: Start every file with a module docstring
    advice: Add a docstring at the top.
    words:
      - '(an? )?(module|file)([- ]level)? docstrings?'
      - '(every|each) (module|file|script) (opens|starts|begins) with (a )?docstring'
    example: |-
      """Sums."""
      run()
  absent:
    name: no-module-docstring
    says: Write no module docstrings
    advice: Remove the docstring.
    rare: true
    example: 'run()'

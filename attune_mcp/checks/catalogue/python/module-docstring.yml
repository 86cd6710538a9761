in: [python]
learn: false
detect:
  all: python.module_docstring
outranks: true
sides:
  present:
    name: module-docstring
    says: Start every file with a module docstring
    advice: Add a docstring at the top.
    words: ['(an? )?(module|file)([- ]level)? docstrings?']
    example: |-
      """Sums."""
      run()
  absent:
    name: no-module-docstring
    says: Write no module docstrings
    advice: Remove the docstring.
    rare: true
    example: 'run()'

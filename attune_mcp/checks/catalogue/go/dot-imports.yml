in: [go]
learn: false
sides:
  none:
    name: no-dot-imports
    says: Never use dot imports
    advice: Import it by name.
    example: 'import "fmt"'
  used:
    words:
      - 'dot[- ]imports?'
    find:
      - rule:
          kind: import_spec
          regex: '^\. '
    example: 'import . "fmt"'

in: [typescript]
scan: true
unless:
  - consistent return
  - 'return types? (of|like|such)'
  - optional
  - result
  - '\binfer (the )?return'
detect:
  all: javascript.return_types
exceptions:
  unexported:
    words: 'public|exported|internal|private'
    spares: '^(?!\s*(export|public)\b)'
sides:
  explicit:
    name: explicit-return-type
    says: Declare return types on functions
    advice: Add a return type.
    words:
      - 'return[- ]types?'
      - 'return (value )?(type )?annotations?'
      - 'explicit types for [\w ]{0,30}return values'
    example: 'function size(): number { return 1; }'
  inferred:
    words: ['(inferred|implicit) return types?', 'return[- ]type inference']
    example: function size() { return 1; }

in: [python]
scan: true
unless:
  - modern type
  - 'type (hint|annotation)s? (syntax|style)'
  - obvious
  - inferred
  - redundant
  - jsdoc
  - 'variables? only'
  - 'return type annotations?(?!.*(param|python|hint))'
detect:
  all: python.signatures
exceptions:
  receivers:
    words: '^(self|cls)$'
  private:
    title: private functions
    words: private
    spares: 'def _(?!_)'
  public:
    title: private functions
    words: '^(?!.*(private|internal|helper)).*\bpublic\b'
    spares: 'def _(?!_)'
    narrows: true
  returns:
    title: return types
    words: '^(?!.*(return|signature|python|function(s\b| and|,))).*\b(param|arg)'
    holding: '^(async )?def '
    narrows: true
sides:
  annotated:
    name: require-type-hints
    says: Annotate every function signature with type hints
    advice: Annotate the parameters and the return type.
    words:
      - 'type[- ]?(hint(s|ing|ed)?|annotat(ions?|ed?))'
      - 'typing annotations?'
      - '(fully )?typed (function )?signatures'
      - '(functions?|methods?|signatures?|code|parameters and return (values|types)) (must|should) be (fully )?(typed|annotated)'
      - 'type (all|every) (public )?(function|signature)s?'
      - 'annotate (all |every )?(function (param|arg|sig)|function|param|arg)\w*'
      - 'annotate (all |every )?(function )?(arguments|parameters|params|args)'
    example: 'def add(a: int) -> int: ...'
  bare:
    name: no-type-hints
    says: Write no type hints in Python
    advice: Remove the annotations.
    rare: true
    words: ['untyped (python )?(functions|defs?|signatures)']
    example: 'def add(a): ...'

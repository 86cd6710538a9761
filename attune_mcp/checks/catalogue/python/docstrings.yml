in: [python]
unless:
  - '^(?!.*\b(all|every|each|public|always|must have|required)\b).*(style|format|convention|pep ?257)'
  - quotes
  - '\b(every|each|all) test|^tests? '
  - '(in|inside|within|to|update|keep) (the |your )?docstrings?'
  - 'docstrings? (should|must) (?!be (added|written|provided|included|present))'
  - module[- ]level
  - 'non-?trivial'
  - 'docstrings (that|which) (?!say|explain|describe|state)'
leaves:
  private functions: '\b(all|every|each) (function|method)|\b(including|even|and) private'
detect:
  all: python.docstrings
exceptions:
  public:
    words: 'public|private|helpers?|(starting|begin\w*) with (an )?(_|underscore)'
  functions:
    title: functions
    words: '^(?!.*(func|method|api|every\w|anything)).*\bclass(es)?\b'
    holding: '^(async )?def '
    narrows: true
  classes:
    title: classes
    words: '^(?!.*(class|api|every\w|anything)).*\b(function|method)'
    holding: '^class '
    narrows: true
exempt:
  a test, whose name says what it is for:
    holding: '(async )?def test_|class Test[A-Z]'
  the options of a model:
    holding: 'class (Meta|Config)\b'
sides:
  present:
    name: require-docstring
    says: Give public functions and classes a docstring
    advice: Add a docstring.
    words: ['doc[- ]?strings?']
    example: |-
      def add():
          """Add."""
  absent:
    name: no-docstring
    says: Write no docstrings
    advice: Remove the docstring.
    rare: true
    example: |-
      def add():
          pass

in: [python]
learn: false
unless: [__init__, package, sort]
has_examples: true
once: true
not_in_tests: true
sides:
  present:
    name: declare-all
    says: Declare __all__ in every module
    advice: List the public names in __all__.
    words: ['(an? )?__all__']
    example: |-
      __all__ = ["f"]
      def f(): ...
  absent:
    find:
      - regex: '(?m)^(?:def|class) (?!_|main\b)'
        whole_files: true
        unless: '(?m)^__all__\b'
    example: 'def f(): ...'

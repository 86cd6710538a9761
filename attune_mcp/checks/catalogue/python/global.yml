in: [python]
unless:
  - 'global (css|styles?|state (manag|stor)|install|config|error|packages?)'
  - 'globals\.css'
  - vitest
  - jest
sides:
  none:
    name: no-global
    says: Never use the global statement
    advice: Pass the value in and return it.
    example: |-
      def bump(count):
          return count + 1
  used:
    words: [~global, 'global (mutable )?(statements?|keyword|variables?|vars)', globals]
    find:
      - rule: {kind: global_statement}
    example: |-
      def bump():
          global count
          count = 1

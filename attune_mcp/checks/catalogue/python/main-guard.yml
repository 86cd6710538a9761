in: [python]
learn: false
stated: true
has_examples: true
any_genre: true
not_in_tests: true
sides:
  guarded:
    name: main-guard
    says: Always use a main guard
    advice: Call it under `if __name__ == "__main__":`.
    words: ['(an? )?(~?if __name__ ?== ?__main__:?|main|__main__) (guards?|blocks?)']
    example: |-
      if __name__ == "__main__":
          main()
  bare:
    find:
      - rule:
          kind: expression_statement
          regex: '^(sys\.exit\(|asyncio\.run\()?main\(\)'
          inside: {kind: module}
    example: main()

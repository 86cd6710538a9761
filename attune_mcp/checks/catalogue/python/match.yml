in: [python]
learn: false
sides:
  none:
    name: no-match-statement
    says: Never use match statements
    advice: Use if and elif.
    example: 'a = 1'
  used:
    words:
      - 'match(/case)? statements?'
    find:
      - rule:
          kind: match_statement
        at: subject
    example: |-
      match a:
          case 1:
              pass

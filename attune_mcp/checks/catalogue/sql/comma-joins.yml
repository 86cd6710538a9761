in: [sql]
learn: false
sides:
  none:
    name: no-comma-joins
    says: Never use comma joins
    advice: Use JOIN with ON.
    words: ['explicit joins?( syntax)?$']
    example: SELECT a FROM b JOIN c ON d;
  used:
    words: ['(comma|implicit)([- ]style)? joins?']
    find:
      - regex: '(?i)\bfrom\s+[\w.]+(?:\s+(?:as\s+)?\w+)?\s*,\s*(?!lateral|unnest|json|generate)[\w.]+(?:\s+\w+)?\s+where\b'
    example: SELECT a FROM b, c WHERE d;

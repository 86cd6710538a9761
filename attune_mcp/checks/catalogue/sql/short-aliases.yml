in: [sql]
learn: false
stated: true
has_examples: true
unless: [import, shell, column]
sides:
  none:
    name: no-short-aliases
    says: Never use single-letter table aliases
    advice: Use a name that says what it is.
    words:
      - 'table alias(es)? (must|should) be (\w+ )?(words|names)'
      - '(meaningful|descriptive) (table )?alias(es)?'
      - 'table alias(es)? (must|should) (mean something|be (meaningful|descriptive))'
    example: SELECT a FROM orders;
  used:
    words:
      - '((single|one|1)[- ]letter|cryptic) (table )?alias(es)?'
      - 'alias(es)? like [a-z]\d?\b.*'
    find:
      - regex: '(?i)\b(?:from|join)\s+[\w.]+\s+(?:as\s+)?[a-z]\d?\b'
    example: SELECT a FROM orders o;

in: [sql]
learn: false
stated: true
has_examples: true
exceptions:
  tables:
    words: '^(?!.*table).*column'
    holding: '(?i)^(from|join)'
    narrows: true
  columns:
    words: '^(?!.*column).*table'
    holding: '^\s'
    narrows: true
unless: [import]
sides:
  present:
    name: explicit-as
    says: Always use AS for aliases
    advice: Write AS before the alias.
    swaps:
      '((?:FROM|JOIN) [\w.]+) (\w{1,3})': '\1 AS \2'
      '((?:from|join) [\w.]+) (\w{1,3})': '\1 as \2'
    words:
      - '(explicit |the )?~?as( keyword)? (for|on|with|when|in|before) (\w+ ){0,3}?alias(es|ing)?'
    example: SELECT a FROM orders AS o;
  absent:
    find:
      - regex: |-
          (?ix)
          \b(?:from|join)\s+(?!only\b|lateral\b)[\w.]+[ \t]+(?!(?:as|on|where|join|left|right|inner|full|cross
          |natural|group|order|limit|using|union|set|having|for|window|returning|with|values|to|and|or|then|is
          |except|intersect|offset|fetch|into|tablesample|at|qualify|final|lateral|straight_join|use|force
          |asof|semi|anti)\b)[a-z_]\w*\b(?![.(])
      - regex: '(?im)(?<=\))[ \t]+(?!(?:as|and|or|end|desc|asc|then|else|over|from|is|not|null|unique|stored|loop|cascade)\b)[a-z_]\w*(?=,[ \t]*$|[ \t]+from\b)'
    example: SELECT a FROM orders o;

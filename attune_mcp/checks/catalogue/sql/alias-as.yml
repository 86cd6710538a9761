in: [sql]
learn: false
stated: true
has_examples: true
exceptions:
  tables:
    title: tables
    words: '^(?!.*table).*column'
    holding: '(?i)^(from|join)'
    narrows: true
  columns:
    title: columns
    words: '^(?!.*column).*table'
    holding: '\('
    narrows: true
unless: [import]
sides:
  present:
    name: explicit-as
    says: Always use AS for aliases
    advice: Write AS before the alias.
    words:
      - '(explicit |the )?~?as( keyword)? (for|on|with|when|in|before) (\w+ ){0,3}?alias(es|ing)?'
      - 'alias(es)? (always )?(take|get|need|use) (an? )?(explicit )?~?as'
    example: SELECT a FROM orders AS o;
  absent:
    find:
      - regex: |-
          (?ix)
          \b(?<!distinct[ ])(?:from|join)(?:[ ]|\n[ \t]*+)(?!(?:only|lateral|stdin|where|on|order|group|limit)\b)
          [\w.]++[ \t]{1,4}(?!(?:as|not|on|where|join|left|right|inner|full|cross
          |natural|group|order|limit|using|union|set|having|for|window|returning|with|values|to|and|or|then|is
          |except|intersect|offset|fetch|into|tablesample|at|qualify|final|lateral|straight_join|use|force
          |asof|semi|anti)\b)[a-z_]\w*\b(?![.(])
      - regex: '(?im)\b(?:count|sum|avg|min|max|coalesce)\([^()\n]{0,200}\) (?!(?:end|desc|asc)\b)[a-z_]\w*+(?=,[ \t]*$|[ \t]+from\b)'
    example: SELECT a FROM orders o;

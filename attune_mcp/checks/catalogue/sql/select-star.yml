in: [sql]
learn: false
exceptions:
  counts:
    words: 'count|exists'
has_examples: true
sides:
  none:
    name: no-select-star
    says: Never use SELECT *
    advice: Name the columns.
    example: SELECT a FROM b;
  used:
    words: ['select (\*|star)']
    find:
      - regex: '(?i)(?:exists\s*\(\s*select\s+\*(?P<spared>))|\bselect\s+(?:distinct\s+|top\s+\d+\s+)?(?:[\w.]+,\s*){0,20}(?:\w+\.)?\*|(?m:^[ \t]*,[ \t]*[a-z_]\w*\.\*[ \t]*$)'
    example: SELECT * FROM b;

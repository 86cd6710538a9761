in: [prose]
category: writing
limit: true
outranks: true
detect:
  all: markdown.table_widths
sides:
  max:
    name: max-table-columns
    says: Keep tables under 2 columns
    advice: 'Drop a column or split the table: it is over {value} columns.'
    words: ['tables?\b[^.;\d]{0,30}(?P<n>\d) columns']
    example: |-
      | a |
      |---|
  over:
    example: |-
      | a | b | c |
      |---|---|---|

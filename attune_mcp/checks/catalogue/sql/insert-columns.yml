in: [sql]
learn: false
stated: true
sides:
  present:
    words:
      - 'inserts? (must |should |always )*(list|name) (their|the|its) columns'
    name: insert-names-columns
    says: Inserts must name their columns
    advice: List the columns.
    example: 'INSERT INTO a (b) VALUES (1);'
  absent:
    find:
      - regex: '(?i)\binsert\s+into\s+[\w.]++\s+(?:values|select)\b'
    example: 'INSERT INTO a VALUES (1);'

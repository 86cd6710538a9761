in: [sql]
learn: false
stated: true
only_when_named: true
outranks: true
sides:
  leading:
    name: leading-commas
    says: In SQL, use leading commas
    advice: Put the comma at the start of the next line.
    words: ['leading commas', 'commas? (go )?(first|at the (start|beginning) of (the |a )?lines?)', 'comma-first( style)?']
    find:
      - regex: '(?m)^[ \t]*+,'
    example: "SELECT a\n  , b FROM c"
  trailing:
    name: sql-trailing-commas
    says: In SQL, use trailing commas
    advice: Put the comma at the end of the line above.
    words: ['trailing commas']
    find:
      - regex: '(?m),(?=[ \t]*+$)'
    example: "SELECT a,\n  b FROM c"

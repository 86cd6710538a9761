in: [sql]
learn: false
detect:
  all: sql.plain_joins
has_examples: true
unless: [over left, insteadof left, subquer]
sides:
  present:
    name: explicit-join-type
    says: Always write INNER JOIN
    advice: Write INNER JOIN.
    swaps:
      JOIN: INNER JOIN
      join: inner join
    words: [inner join, '(explicit )?(join types?|type of join)( explicit(ly)?)?']
    example: SELECT a FROM b INNER JOIN c ON d;
  absent:
    words: ['(bare|plain|only|just) join']
    example: SELECT a FROM b JOIN c ON d;

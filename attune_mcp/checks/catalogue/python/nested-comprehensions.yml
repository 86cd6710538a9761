in: [python]
learn: false
sides:
  none:
    name: no-nested-comprehensions
    says: Never use nested comprehensions
    advice: Write it as a loop.
    example: '[a for a in b]'
  used:
    words: ['nest(ed)? (list )?comprehensions']
    find:
      - rule:
          kind: for_in_clause
          follows: {kind: for_in_clause, stopBy: end}
      - rule:
          kind: list_comprehension, set_comprehension, dictionary_comprehension
          inside: {kind: 'list_comprehension, set_comprehension, dictionary_comprehension', stopBy: end}
    example: '[a for b in c for a in b]'

in: [js]
sides:
  loop:
    name: no-for-each
    says: Loop with for...of, not forEach
    advice: Use for...of.
    find:
      - rule:
          kind: for_in_statement
          has: {field: operator, regex: '^of'}
        at: operator
    example: for (const a of all) { run(a); }
  method:
    words: ['\.?foreach(\(\))?']
    find:
      - rule:
          kind: member_expression
          has: {field: property, regex: '^forEach$'}
        at: property
    example: all.forEach(run);

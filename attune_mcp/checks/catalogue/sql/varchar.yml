in: [sql]
learn: false
has_examples: true
unless: [max, without]
exceptions:
  definitions:
    words: 'ddl|schemas?|tables?|columns?'
sides:
  none:
    name: no-varchar
    says: Use text, not varchar
    advice: Use text.
    example: 'CREATE TABLE a (b text);'
  used:
    words: ['varchar(\((n|\d+)\))?']
    find:
      - regex: '(?i)\b(?:varchar|character varying)\b(?:\s*\(\d+\))?'
    example: 'CREATE TABLE a (b varchar(9));'

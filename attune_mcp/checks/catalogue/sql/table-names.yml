in: [sql]
category: naming
learn: false
subject: 'tables?'
detect:
  all: sql.table_names
heuristic: true
has_examples: true
unless: [model, class]
outranks: true
sides:
  singular:
    name: singular-tables
    says: Table names are singular
    advice: Use the singular.
    words: [singular]
    example: 'CREATE TABLE invoice (id int);'
  plural:
    name: plural-tables
    says: Table names are plural
    advice: Use the plural.
    words: [plural]
    example: 'CREATE TABLE invoices (id int);'

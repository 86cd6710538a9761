in: [prose]
category: writing
learn: false
detect:
  all: markdown.tables
unless:
  - 'database|\bdb\b|sql|drop|alter|join|schema|layout|html|temp|lookup|contents|column|migrat|test|quer|truncate|creat|delet|name|prod'
sides:
  none:
    name: no-tables
    says: Never use Markdown tables
    advice: Write it as sentences or a list.
    example: Tea costs 2.
  used:
    words: ['(markdown )?tables?']
    example: |-
      | a | b |
      |---|---|
      | 1 | 2 |

in: [text]
own_words: true
category: writing
learn: false
exceptions:
  acronyms:
    words: 'acronym|abbreviation|initialism'
unless: [constant, variable, name, keyword, heading, title, subject, first, start, job]
exempt:
  an operator:
    holding: 'NOT'
    before: '\b(AND|OR|the)(,| and| or)? '
sides:
  none:
    name: no-all-caps
    says: Never use all caps for emphasis
    advice: Write it in lower case.
    example: Do not wait.
  used:
    words:
      - '(all[- ]caps|caps lock|(block |all )?capitals|shouting)( for emphasis)?'
      - 'words in (all )?cap(ital)?s( for emphasis)?'
    find:
      - regex: |-
          (?x)
          (?<![A-Z!][ ]|\[!)
          \b(?:NOT|NEVER|ALWAYS|MUST|VERY|REALLY|ALL|ONLY|EVERY|HUGE|NOW|FREE|NEW|BIG|SO|THIS|EVER|IMPORTANT|URGENT|LOVE
          |FINALLY|AMAZING|INCREDIBLE|AWESOME|MASSIVE|BEST|EXACTLY|ABSOLUTELY|EXTREMELY|BEFORE|AFTER)\b
          (?![ ](?!(?:IMPORTANT|NOT|NEVER|EVER)\b)[A-Z]{2})  # a keyword, as in NOT NULL
    example: Do NOT wait.

in: [prose]
category: writing
stands_at: opening
learn: false
detect:
  all: letters.opening_pleasantry
stated: true
unless: [latex, licen]
exceptions:
  well-wishes:
    title: good wishes
    words: '^(?!.*(pleasantr|preamble)).*(question|prais|compliment|flatter)'
    holding: 'I hope'
    narrows: true
sides:
  none:
    name: no-opening-pleasantry
    says: Never open with flattery
    advice: Start with the answer.
    fixer: prose.without_pleasantry
    example: Use Postgres.
  used:
    words:
      - '((open|start|begin)( \w+){0,2} (with|by) )?(an? )?(flattery|sycophan(cy|tic)( openers?)?|preambles?|pleasantries|compliments?|throat-clearing)'
      - '((open|start|begin)( \w+){0,2} (with|by) )?(prais|compliment|flatter)(e|ing)? (my|the) questions?'
      - '(the |filler )openers?'
      - 'tell me (that )?(my question is|it''s an?|it is an?|i asked an?) (great|good|excellent)[\w ,]*'
      - 'tell me (that )?i((''ve| have) asked| asked) an? (great|good|excellent) question'
      - 'flatter me'
      - 'tell me (that )?i(''m| am) (absolutely )?right'
    example: Great question! Use Postgres.

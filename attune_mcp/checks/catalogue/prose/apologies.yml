in: [prose]
own_words: true
category: writing
learn: false
unless: [inconvenience, more than, twice, once]
exempt:
  sympathy:
    after: ' (to hear|(for )?your loss|about your (loss|mother|father))'
sides:
  none:
    name: no-apologies
    says: Never use apologies
    advice: Cut the apology.
    example: It is fixed.
  used:
    words: ['apolog(y|ies|i[sz](e|ing))']
    find:
      - phrases:
          - '(I|we) (sincerely |do )?apologi[sz]e'
          - '(my|our) (sincere )?apologies'
          - '(?<![a-z] )apologies(?= for|[,.!])'
          - 'sorry (for|about)'
          - '(?<![a-z] )sorry(?=[,.!])'
          - '(I|we)([''’]m|[''’]re| am| are) (\w+ )?sorry'
    example: I apologize for the confusion.

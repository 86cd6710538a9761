in: [prose]
category: writing
learn: false
stated: true
has_examples: true
sides:
  none:
    name: no-ai-disclaimers
    says: Never add AI disclaimers
    advice: Leave it out.
    example: 'It depends.'
  used:
    words:
      - 'ai disclaimers?'
      - '(remind|tell)(ing)? me (that )?you(''re| are) (just )?an? (ai|language model|llm)'
      - '(mention|disclose)(ing)? (that )?you(''re| are) an ai'
      - '(?<=^no )disclaimers$'
    find:
      - regex: |-
          (?ix)
          \b(?:as|I(?:['’]m|[ ]am)(?:[ ]just|[ ]only)?)[ ]an?[ ](?:AI|(?:large[ ])?language[ ]model)
          (?=[,.]|[ ]I\b|[ ]and\b|[ ]language|[ ]assistant)
      - regex: '(?i)\b(?:as of )?my (?:last )?(?:knowledge|training) (?:update|cut-?off)'
    example: 'As an AI, I cannot say.'

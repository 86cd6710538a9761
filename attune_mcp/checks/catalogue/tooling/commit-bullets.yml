in: [commit]
category: workflow
learn: false
subject: 'commits?'
outranks: true
sides:
  none:
    name: no-commit-bullets
    says: No bullets in commit bodies
    advice: Write it as sentences.
    example: |-
      Add it

      It saves a step.
  used:
    words: ['bullet(s|[- ]points?|(ed)? lists?)( of changes)?( in (the )?(commit )?(message )?bod(y|ies))?']
    find:
      - regex: '(?m)^[ \t]*[-*•] \S'
    example: |-
      Add it

      - saves a step

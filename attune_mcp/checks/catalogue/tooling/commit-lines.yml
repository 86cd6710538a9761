in: [commit]
category: workflow
limit: true
subject: 'commits?'
detect:
  all: prose.body_lines
outranks: true
sides:
  max:
    name: max-body-lines
    says: Keep commit bodies under 2 lines
    advice: 'Shorten the body: it is over {value} lines.'
    words: ['bod(y|ies)\b[^.;\d]{0,25}(?P<n>\d+) lines']
    example: |-
      Add it

      It saves a step.
  over:
    example: |-
      Add it

      One.
      Two.
      Three.

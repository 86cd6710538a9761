in: [dockerfile]
category: security
learn: false
subject: 'containers?|docker\w*|images?|runs?'
detect:
  all: docker.root
stated: true
has_examples: true
sides:
  present:
    name: non-root-user
    says: Run containers as a non-root user
    advice: Add a USER line.
    words: ['(as )?(an? )?non-?root( user)?']
    example: |-
      FROM a:1
      USER app
      CMD ["a"]
  absent:
    words: ['run (\w+ )?as root']
    example: |-
      FROM a:1
      CMD ["a"]

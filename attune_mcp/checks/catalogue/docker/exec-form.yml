in: [dockerfile]
category: tooling
learn: false
subject: 'cmd|entrypoint|docker\w*'
has_examples: true
sides:
  present:
    name: exec-form
    says: Use exec form for CMD
    advice: Write it as a JSON array.
    words: ['(the )?(exec|json([- ]array)?)[- ]form( for (cmd|entrypoint)( ?(and|/) ?\w+)?)?']
    example: 'CMD ["a"]'
  absent:
    words: ['shell[- ]form']
    find:
      - regex: '(?m)^(?:CMD|ENTRYPOINT)[ \t]+(?![\s\[\\]).*'
    example: CMD a

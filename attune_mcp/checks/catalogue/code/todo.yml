in: [code, script]
learn: false
unless: ['todo (list|tool|app|item)s?', without, ticket, issue, owner]
detect:
  all: comments.todos
sides:
  none:
    name: no-todo
    says: Leave no TODO comments
    advice: Do it now, or file it elsewhere.
    example: // twice is safe
    examples:
      python: '# twice is safe'
      script: '# twice is safe'
  used:
    words: ['todo''?s?(?!!)', 'fixmes?']
    example: '// TODO: retry'
    examples:
      python: '# TODO: retry'
      script: '# TODO: retry'

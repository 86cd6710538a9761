in: [code, script]
learn: false
detect:
  all: comments.loose_todos
outranks: true
stated: true
sides:
  none:
    name: no-todo-without-ticket
    says: No TODO without a ticket
    advice: Add the ticket's number.
    words:
      - 'todo''?s?( comments?)? (must |should )?(needs?|have|has|get|gets|include|reference|link( to)?|carry|cite) (an? )?(ticket|issue)s?( (number|id|link|ref\w*)s?)?'
    example: '// TODO(#12): retry'
    examples:
      python: '# TODO(#12): retry'
      script: '# TODO(#12): retry'
  used:
    words:
      - '(an? )?(todo|fixme)''?s?( ?(/|or) ?fixmes?)?( comments?)? (without|with no) (an? )?(linked |jira |github )?(ticket|issue|owner|name)s?( (no|number|id|link|ref\w*)s?)?( next to (it|them))?'
    example: '// TODO: retry'
    examples:
      python: '# TODO: retry'
      script: '# TODO: retry'

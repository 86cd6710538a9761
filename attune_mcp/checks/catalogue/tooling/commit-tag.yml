in: [commit]
category: workflow
learn: false
stated: true
subject: 'commits?|subject'
has_examples: true
outranks: true
sides:
  present:
    words:
      - '(start|begin)s?( \w+){0,2} with (the |an? )?(area|tag|component|scope|module) in (square )?brackets(,? (such as|like) .*)?'
    name: bracket-tag-commits
    says: Start commit subjects with the area in square brackets
    advice: Start with a tag, as in [checkout].
    example: '[cart] Add it'
  absent:
    find:
      - regex: '\A\s*+(?!\[)\S.*'
    example: 'Add it'

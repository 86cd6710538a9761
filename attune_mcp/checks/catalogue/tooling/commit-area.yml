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
      - '(format )?(is |as |like )?<?(package|pkg|area|component|subsystem|module)>?: <?(what changed|summary|description|change|message|short \w+)>?(, like .*)?'
      - '(start|begin)( the| each)? (subject|commit)s? with the (package|area|component|subsystem|module)( name)? and a colon.*'
      - '(start|begin)s? with the (package|area|component|subsystem|module)( name)? and a colon.*'
    name: area-prefix-commits
    says: 'Write commit subjects as package: what changed'
    advice: 'Start with the package or area, as in `net/http: close the body`.'
    example: 'store: close the file'
  absent:
    find:
      - regex: '\A\s*+(?:(?![\w./,*-]+(?:, [\w./-]+)*: )|(?=(?:feat|fix|chore|refactor|perf): ))\S.*'
    example: 'fix: close the file'

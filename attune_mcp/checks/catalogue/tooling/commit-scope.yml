in: [commit]
category: workflow
learn: false
subject: 'commits?'
unless: ['^<?scope>?(:| first)|: <scope>:|comma-separated', optional, omit, per scope, '\b(if|when|where|of|small|creep)\b', '^(?!.*(required|mandatory)).*type>?\(<?scope']
has_examples: true
sides:
  present:
    name: commit-scope
    says: Always include a scope in commits
    advice: 'Name the scope, as in `fix(api):`.'
    words:
      - '(an? )?scopes?(?! (is )?optional)'
      - 'type\(scope\):?'
      - 'conventional[- ]commits? with (an? )?scopes?'
      - 'an? type and an? scope'
    example: 'fix(api): close the file'
  absent:
    find:
      - regex: '\A\s*+(?:[a-z]+!?: |(?![a-z]+\(|\[|[\w./-]+: )\S.*)'
    example: 'fix: close the file'

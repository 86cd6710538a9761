in: [commit]
category: workflow
scan: true
has_examples: true
stated: true
unless: ['^(naming|title)\b|\bbranch names?\b']
leaves:
  pull requests: '\b(prs?|pull requests?)\b'
  the list of types: '\bonly feat\b'
exceptions:
  components:
    words: '(component|area|package) prefix'
unfixed:
  a scope that says what the subject is about:
    holding: 'chore\('
sides:
  conventional:
    name: conventional-commits
    says: Write commit subjects as Conventional Commits
    advice: Start with a type, such as `fix:` or `feat(scope):`.
    words:
      - 'conventional[- ]commits?( prefix(es)?)?'
      - 'semantic commits?'
      - '(?<=start with )(one of )?feat:, fix:(,? (or )?\w+:)*'
      - 'an? (type|prefix) (like|such as) feat:(,? (or )?\w+:)*'
      - '(?<=without a )type prefix'
      - '(feat|fix|chore):( ?/ ?(feat|fix|chore):)+( prefix(es)?| tags| stuff)?'
      - 'prefix(es)? (like|such as) (feat|fix|chore):(,? (and |or )?(feat|fix|chore|docs):)*'
      - 'feat:( ?(/|or|and) ?fix:)?( type| style)? prefix(es)?'
      - 'conventional[- ]commits? with (an? )?scopes?'
      - 'feat: ?/ ?fix:( \w+)?'
      - 'feat/fix(/\w+)*( prefix(es)?)?'
      - '(?<=follow )<?type>?\(<?scope>?\): <?\w+>?'
      - '(?<=format: )<?type>?\(<?scope>?\): <?\w+>?'
      - 'prefix (\w+ ){1,2}with feat:, fix:(,? (or )?\w+:)*'
    find:
      - regex: '\A\W*(feat|fix|chore|docs|style|refactor|perf|test|build|ci|revert)(\([^)\n]*\))?!?: '
    example: 'fix: close the file'
  plain:
    name: plain-commits
    says: Write plain commit subjects, without Conventional Commits prefixes
    advice: Drop the type prefix.
    fixer: commits.without_type
    find:
      - regex: '\A(?!\s*([a-z]+(\([^)\n]*\))?!?: |Merge |Revert ))\s*\S.*'
    example: Close the file

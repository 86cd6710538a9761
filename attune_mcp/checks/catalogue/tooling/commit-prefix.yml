in: [commit]
category: workflow
scan: true
sides:
  conventional:
    name: conventional-commits
    says: Write commit subjects as Conventional Commits
    advice: Start with a type, such as `fix:` or `feat(scope):`.
    words: ['conventional[- ]commits?', 'semantic commits?']
    find:
      - regex: '\A\s*[a-z]+(\([^)\n]*\))?!?: '
    example: 'fix: close the file'
  plain:
    name: plain-commits
    says: Write plain commit subjects, without Conventional Commits prefixes
    advice: Drop the type prefix.
    find:
      - regex: '\A(?!\s*([a-z]+(\([^)\n]*\))?!?: |Merge |Revert ))\s*\S'
    example: Close the file

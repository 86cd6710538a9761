in: [commit]
category: workflow
subject: 'commits?|subject'
unless: ['\b(types?|scopes?|body|branch\w*)\b', '^(?!.*(without|no) .*prefix).*prefix']
unfixed:
  a flag or a route:
    holding: '\s*[-/.]'
sides:
  lower:
    name: lowercase-commits
    says: Write commit subjects in lowercase
    fixer: commits.last_letter
    advice: Start the subject with a small letter.
    words: ['lower[- ]?case( letters?)?']
    find:
      - regex: '\A\s*+(?:\[[^\]\n]*\] ?)*+\W*+(?:[a-z][\w/.-]*(?:\([^)\n]*\))?!?: )?+[a-z]'
    example: 'fix: close the file'
  capital:
    name: capitalised-commits
    says: Start commit subjects with a capital letter
    fixer: commits.last_letter
    advice: Start the subject with a capital.
    words: ['capitali[sz]ed?', 'capital letters?', 'sentence[- ]case']
    find:
      - regex: '\A\s*+(?:\[[^\]\n]*\] ?)*+\W*+(?:[\w/.-]+(?:\([^)\n]*\))?!?: )?+[A-Z](?=[a-z]*\b)(?![A-Z])'
      - regex: '\A\s*+(?:[\w/.-]+(?:\([^)\n]*\))?!?: )?+[a-z].{0,200}?(?<! to)(?<! of)(?<! [io]n)(?<! for)(?<! from) (?=(?:The|An|And|To|For|Of|With|In|On) [A-Z])[A-Z]'
    example: 'fix: Close the file'

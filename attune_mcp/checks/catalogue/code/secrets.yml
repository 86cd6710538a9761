in: [js, python, go]
category: security
learn: false
heuristic: true
stated: true
not_in_tests: true
sides:
  none:
    words:
      - 'env(ironment)? var(iable)?s for (secrets|credentials|api keys)'
    name: no-hardcoded-secrets
    says: Never use hard-coded secrets
    advice: Read it from the environment.
    example: const key = env.KEY;
    examples:
      python: key = env.KEY
      go: var key = env.Key
  used:
    words:
      - '(hard-?cod(e|ed|ing)) (any )?((api keys?|secrets?|passwords?|credentials?|tokens?|keys)(,? (or|and) |, |/)?)+'
      - '(api keys|secrets|passwords|credentials)(?= in (source )?code$)'
    find:
      - regex: '://\w+:(?![$<{*%]|(?i:pass(?:word)?)@)(?=[^\s@]*\d)[^\s/@]{6,}@(?!localhost)'
        as_typed: true
      - regex: |
          (?ix)\b\w*(?:password|passwd|secret|api_?key|token|secret_key)["']?\]?[ \t]*(?:=|:=?)[ \t]*
          (?:[\w.]+[ ](?:\|\||\?\?)[ ]|\[\]byte\()?
          (?=["'](?![^"']*[ {<$])(?=[^"']*[\d-])[^"']{8,}["'])
    example: const apiKey = "abcd-1234";
    examples:
      python: api_key = "abcd-1234"
      go: var apiKey = "abcd-1234"

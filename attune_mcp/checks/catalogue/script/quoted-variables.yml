in: [script]
learn: false
stated: true
outranks: true
has_examples: true
any_genre: true
sides:
  present:
    name: quoted-variables
    says: Always quote shell variables
    advice: Put it in double quotes.
    words:
      - '(double[- ])?quote (all |every |your |the )*(shell |bash )?(variables?|vars?|expansions?)( expansions?)?'
      - '(variables|expansions) (are |must be |should be )?(always )?(double[- ])?quoted'
      - '(wrap|put) (all )?(shell |bash )?variables in (double )?quotes'
      - 'brace and quote (all )?variables'
    example: 'rm "$name"'
  absent:
    words: ['unquoted (variables?|vars?|expansions?)( expansions?)?']
    find:
      - rule:
          kind: simple_expansion, expansion
          not:
            regex: '^\$\{?[#?$!]'
          any:
            - inside: {kind: 'command, file_redirect'}
            - inside:
                kind: unary_expression, binary_expression
                inside: {kind: test_command, regex: '^\[ '}
            - inside:
                kind: concatenation
                inside: {kind: command}
    example: 'rm $name'

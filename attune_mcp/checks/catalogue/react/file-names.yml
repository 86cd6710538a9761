in: [path]
category: naming
learn: false
stated: true
outranks: true
has_examples: true
sides:
  present:
    words:
      - '(name )?component file(s| ?names) (are |in |use |should be )*pascal[- _]?case(,? like \S+)?'
    name: pascal-case-component-files
    says: Name component files in PascalCase
    advice: Name the file in PascalCase.
    example: 'UserCard.tsx'
  absent:
    find:
      - regex: |-
          (?x)
          ^(?!(?:.*/)?(?:pages|routes)/)  # there a name is an address
          (?:.*/)?
          (?!(?:index|main|page|layout|loading|error|not-found|global-error|route[rs]?|template|root)\.)  # a framework's
          (?!(?:[\w-]*(?:utils|helpers|setup)|use[A-Z-]\w*)\.)  # no component
          [a-z][\w-]*\.[jt]sx$
    example: 'user-card.tsx'

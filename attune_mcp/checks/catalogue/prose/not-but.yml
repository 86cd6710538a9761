in: [prose]
own_words: true
category: writing
learn: false
heuristic: true
has_examples: true
outranks: true
exempt:
  a condition:
    before: '(?i:\b(if|when|unless|while|because|since|and) )'
sides:
  none:
    name: no-not-x-but-y
    says: Never use the it's not X, it's Y construction
    advice: Say what it is.
    example: It is a habit.
  used:
    words:
      - '(the )?not-x-but-y( (construction|thing|pattern|framing|structure|formula|sentences?|trope|line|move|trick)s?)?'
    find:
      - regex: |-
          (?ix)
          \b(?:it|this|that|they|we)(?:['’]s[ ]not|['’]re[ ]not|[ ]is[ ]not|[ ](?:is|was|are
          |were)n['’]t|[ ]was[ ](?:not|never))\b[^.!?\n]{1,80}?(?:[,;.]|[ ]?[—–])[ ]?(?:it|this|that|they|we)(?:['’]s|['’]re|[ ]is
          |[ ]was|[ ]are|[ ]were)\b
      - regex: |-
          (?ix)
          (?<!\bit[ ])(?<!\bthis[ ])(?<!\bthat[ ])(?<!\bthey[ ])  # any other subject than those above
          \b(?:is|was|are)(?:n['’]t|[ ]not(?=[ ]just|[ ]only|[ ]about))[ ]
          (?:just[ ]|only[ ])?[^.!?\n]{1,60}?  # what it is not
          (?:[,;.]|[ ]?[—–])[ ]?
          (?:it|they)(?:['’]s|['’]re|[ ]is|[ ]was|[ ]are)\b
      - regex: '(?i)\b(?:do|does|did)n[''’]t (have|need|want) [^.!?\n]{1,60}[.;] (?:it|they|you|we) (?:\1|has|needs|wants)\b'
      - regex: '(?i)\bnot just [^.!?\n]{1,60}?,? but\b'
    example: It's not a tool, it's a habit.

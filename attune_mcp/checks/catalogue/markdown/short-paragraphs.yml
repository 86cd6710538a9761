in: [prose]
category: writing
learn: false
outranks: true
heuristic: true
detect:
  all: markdown.lone_sentences
sides:
  none:
    name: no-one-sentence-paragraphs
    says: Never write one sentence per paragraph
    advice: Join them into real paragraphs.
    example: 'It rained. We stayed in.'
  used:
    words:
      - '(one|1|single)[- ](sentence|line) paragraphs'
      - '(one|1) sentence (per|to a) paragraph'
      - '(?<=paragraphs, not )(one|1) sentence per line'
      - 'broetry'
    example: |-
      It rained.

      We stayed in.

      It was dull.

in: [text]
also_in: [comment]
category: writing
unless: [overflow, truncat, spread, '\brest\b', code, placeholder]
sides:
  none:
    name: no-ellipsis
    says: Never use ellipses
    advice: Finish the sentence.
    example: We waited.
  used:
    words: ['ellips[ie]s', trailing dots]
    find:
      - regex: '\.{3,}|…|\. \. \.'
    example: We waited...

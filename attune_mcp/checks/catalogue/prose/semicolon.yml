in: [text]
also_in: [comment]
category: writing
only_when_named: true
sides:
  none:
    name: prose-no-semicolon
    says: Never use semicolons in prose
    advice: Split it into two sentences.
    example: It rained. We left.
  used:
    words: ['semi-?colons?']
    find:
      - regex: ;(?![-)(\w])
    example: It rained; we left.

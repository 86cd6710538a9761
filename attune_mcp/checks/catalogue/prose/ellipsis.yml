in: [text]
also_in: [comment]
category: writing
unless: [overflow, truncat, spread, '\brest\b', code, placeholder]
exceptions:
  dots:
    title: three dots
    words: 'character|unicode|symbol'
    holding: '^\.'
    narrows: true
exempt:
  all packages of Go:
    before: '/'
  a range of commits:
    before: '\b(main|master|HEAD|origin/\w+)'
    after: '\w'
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

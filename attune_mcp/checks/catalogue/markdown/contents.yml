in: [prose]
category: writing
learn: false
outranks: true
sides:
  none:
    name: no-table-of-contents
    says: Never add a table of contents
    advice: Remove it.
    example: '## Install'
  used:
    words:
      - '(an? )?tables? of contents'
    find:
      - regex: '(?im)^(?:#{1,6} |\*\*)\W{0,4}(?:table of )?contents[*:]*[ \t]*$'
    example: '## Table of Contents'

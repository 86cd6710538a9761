in: [commit]
category: workflow
scan: false
sides:
  none:
    name: no-co-author
    says: Never add Co-Authored-By lines to commits
    advice: Remove the line.
    example: Add the export
  used:
    words: ['co-?author(ed-by|s|ship)?']
    find:
      - regex: '(?im)^co-authored-by:'
    example: |-
      Add the export

      Co-Authored-By: A Bot

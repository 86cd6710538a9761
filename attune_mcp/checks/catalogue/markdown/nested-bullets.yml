in: [prose]
category: writing
learn: false
detect:
  all: markdown.nested_items
outranks: true
unless: ['[2-9] levels', comprehension, python]
stated: true
sides:
  none:
    name: no-nested-bullets
    says: Never use nested bullets
    advice: Keep the list to one level.
    words:
      - 'flat (bullet )?lists'
      - '(bullets|lists) (to )?(one|1) level( deep)?'
      - '(bullets|lists) (go|are|stay) (only )?(one|1) level( deep)?'
    example: |-
      - tea
      - milk
  used:
    words:
      - 'nest(ed|ing)? (bullet(s| points?| lists?)|lists)'
      - 'sub-?bullets?'
      - '(bullet(s| points?)|lists) (nested )?(within|inside|under) (other )?(bullet(s| points?)|lists)'
      - 'multi-level (bullets|lists)'
    example: |-
      - tea
        - green

in: [prose]
category: writing
limit: true
detect:
  all: markdown.list_lengths
unless: [summary, start, open]
sides:
  max:
    name: max-list-items
    says: Keep lists under 2 items
    advice: 'Shorten the list: it is over {value} items.'
    words:
      - '(lists?|bullets)\b[^.;\d]{0,45}(\d+ ?(-|to|or) ?)?(?P<n>\d+) (items|bullets|points)'
      - '(\d+ ?(-|to|or) ?)?(?P<n>\d+) (bullets|bullet points)'
    example: |-
      - tea
      - milk
  over:
    example: |-
      - tea
      - milk
      - bread

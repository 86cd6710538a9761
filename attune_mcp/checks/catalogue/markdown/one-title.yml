in: [prose]
category: writing
learn: false
detect:
  all: markdown.second_titles
stated: true
sides:
  present:
    name: single-h1
    says: Use only one H1
    advice: Make it a lower heading.
    words:
      - '(only |exactly |just )?(one|1|a single) (h1|top-level heading)( per (document|page|file|doc))?'
    example: |-
      # A

      ## B
  absent:
    example: |-
      # A

      # B

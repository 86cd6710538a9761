in: [prose]
category: writing
learn: false
limit: true
unless: ['per (paragraph|sentence|section|line|bullet)']
detect:
  all: markdown.link_count
sides:
  max:
    name: max-links
    says: At most 1 links per message
    advice: Keep at most {value}.
    words:
      - '(?P<n>\d+|one) links?(?= per )'
    example: "See https://a.example"
  over:
    example: "See https://a.example https://b.example"

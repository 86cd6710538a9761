in: [prose]
category: writing
learn: false
limit: true
detect:
  all: markdown.heading_lengths
sides:
  max:
    name: max-heading-length
    says: Keep headings under 20 characters
    advice: Shorten the heading to {value} characters.
    words:
      - '(headlines?|headings?)\b[^.;\d]{0,35}(?P<n>\d+)[- ]?char\w*'
    example: "# Start"
  over:
    example: "# A heading that goes on and on"

in: [prose]
category: writing
learn: false
limit: true
unless: [anything, repl, answer, piece, post, article, response, message, 'e-?mail']
detect:
  all: markdown.heading_words
sides:
  max:
    name: max-heading-words
    says: Keep headings under 3 words
    advice: Shorten the heading to {value} words.
    words:
      - '(headlines?|headings?)\b[^.;\d]{0,35}(?P<n>\d+) words'
    example: "# Start"
  over:
    example: "# A heading that goes on"

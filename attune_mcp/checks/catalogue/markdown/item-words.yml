in: [prose]
category: writing
learn: false
limit: true
unless: [anything, repl, answer, piece, post, article, response, message, 'e-?mail']
detect:
  all: markdown.item_words
sides:
  max:
    name: max-bullet-words
    says: Keep each bullet under 3 words
    advice: Shorten the item to {value} words.
    words:
      - '(bullets?( points?)?|list items?)\b[^.;\d]{0,25}(?P<n>\d+) words'
    example: "- Tea"
  over:
    example: "- An item that goes on"

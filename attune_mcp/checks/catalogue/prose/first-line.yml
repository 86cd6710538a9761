in: [prose]
category: writing
learn: false
limit: true
outranks: true
unless: [commit]
detect:
  all: letters.first_line_words
sides:
  max:
    name: max-first-line-words
    says: Keep the first line under 3 words
    advice: Shorten the first line to {value} words.
    words:
      - '(first|opening) line\b[^.;\d]{0,45}(?P<n>\d+) words'
    example: "Tea is hot."
  over:
    example: "Tea is very hot today."

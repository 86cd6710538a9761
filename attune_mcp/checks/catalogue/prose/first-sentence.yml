in: [prose]
category: writing
learn: false
limit: true
outranks: true
detect:
  all: letters.first_sentence_words
sides:
  max:
    name: max-first-sentence-words
    says: Keep the first sentence under 3 words
    advice: Shorten the first sentence to {value} words.
    words:
      - '(first|opening) sentence\b[^.;\d]{0,45}(?P<n>\d+) words'
    example: "Tea is hot."
  over:
    example: "Tea is very hot today."

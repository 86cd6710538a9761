in: [prose]
category: writing
limit: true
detect:
  all: markdown.paragraph_words
unless: [first, opening, summary, intro]
sides:
  max:
    name: max-paragraph-words
    says: Keep paragraphs under 5 words
    advice: 'Split the paragraph: it is over {value} words.'
    words:
      - 'paragraphs?\b[^.;\d]{0,45}(\d+ ?(-|to|or) ?)?(?P<n>\d+) words'
      - '(?P<n>\d+) words( max\w*| or (less|fewer))? (per|an?|in an?) paragraph'
    example: We left.
  over:
    example: We left. It rained. We came back.

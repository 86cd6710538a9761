in: [prose]
category: writing
limit: true
detect:
  all: markdown.paragraph_sentences
unless: [first, opening, summary, intro]
sides:
  max:
    name: max-paragraph-sentences
    says: Keep paragraphs under 2 sentences
    advice: 'Split the paragraph: it is over {value} sentences.'
    words:
      - 'paragraphs?\b[^.;\d]{0,45}(\d+ ?(-|to|or) ?)?(?P<n>\d+) sentences'
      - '(\d+ ?(-|to|or) ?)?(?P<n>\d+) sentences( max\w*| or (less|fewer)| at most)?,? (per|an?|in an?) paragraph'
    example: We left. It rained.
  over:
    example: We left. It rained. We came back.

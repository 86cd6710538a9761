in: [text]
also_in: [comment]
category: writing
limit: true
unless: [average, '\bmean\b']
detect:
  all: prose.sentence_lengths
sides:
  max:
    name: max-sentence-length
    says: Keep sentences under 5 words
    advice: 'Split the sentence: it is over {value} words.'
    words:
      - 'sentences?\b[^.;\d]{0,50}(\d+ ?(-|to|or) ?)?(?P<n>\d+) words'
      - '(?P<n>\d+) words( max\w*| or (less|fewer))? (per|an?|in an?) sentence'
    example: We left. It rained.
  over:
    example: We left early because it had started to rain.

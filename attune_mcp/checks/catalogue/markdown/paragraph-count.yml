in: [prose]
category: writing
limit: true
detect:
  all: markdown.paragraph_count
unless: [section, between, before, summary, intro, first]
sides:
  max:
    name: max-paragraphs
    says: Keep answers under 2 paragraphs
    advice: 'Cut it down: it is over {value} paragraphs.'
    words: ['(\d+ ?(-|to|or) ?)?(?P<n>\d+) (short )?paragraphs']
    example: We left.
  over:
    example: |-
      We left early.

      It rained hard.

      We came back.

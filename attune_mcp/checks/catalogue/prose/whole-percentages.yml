in: [prose]
category: writing
learn: false
stated: true
sides:
  whole:
    name: whole-percentages
    says: Round percentages to whole numbers
    advice: Round it.
    words: ['round (all )?percentages to (the nearest )?whole numbers?', 'percentages (are|in|as) whole numbers']
    example: Up 12%.
  decimal:
    find:
      - regex: '\b\d+\.\d+ ?(?:%|per ?cent)'
    example: Up 12.4%.

in: [prose]
category: writing
learn: false
has_examples: true
sides:
  none:
    name: no-stops-in-abbreviations
    says: Never use full stops in abbreviations
    advice: Drop the stops.
    example: 'Dr Lee is in the UK.'
  used:
    words:
      - '(full stops?|periods?|points) (in|after) (abbreviations|acronyms|initials|titles like .*|(mr|dr)\b.*)'
    find:
      - regex: '\b(?:Mrs?|Ms|Dr)\.(?= [A-Z])|\b(?:[A-Z]\.){2,9}'
    example: 'Dr. Lee is in the U.K. now.'

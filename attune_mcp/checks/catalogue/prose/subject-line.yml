in: [prose]
category: writing
learn: false
unless: [commit, '\d']
sides:
  present:
    name: email-subject-line
    says: Always include a subject line
    advice: Start with a subject line.
    words: ['(an? )?subject lines?$']
    example: |-
      Subject: Lunch

      Hello,
  absent:
    find:
      - regex: '(?i)\A\s*(?=(?:hi|hello|dear|hey)\b)\w+'
        unless: '(?im)^[*# ]{0,4}subject\b'
    example: |-
      Hello,

      Lunch?

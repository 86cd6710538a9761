in: [prose]
category: writing
limit: true
detect:
  all: letters.subject_words
unless: [commit]
sides:
  max:
    name: max-subject-words
    says: Keep subject lines under 3 words
    advice: 'Shorten the subject: it is over {value} words.'
    words: ['subjects?( lines?)?\b[^.;\d]{0,30}(?P<n>\d+) words']
    example: 'Subject: Lunch'
  over:
    example: 'Subject: Lunch at noon today'

in: [prose]
category: writing
limit: true
detect:
  all: letters.subject_length
subject: 'e-?mails?|prose'
unless: [commit]
sides:
  max:
    name: max-email-subject-length
    says: Keep email subject lines under 10 characters
    advice: 'Shorten the subject: it is over {value} characters.'
    words: ['subjects?( lines?)?\b[^.;\d]{0,30}(?P<n>\d+)[- ]?char\w*']
    example: 'Subject: Lunch'
  over:
    example: 'Subject: Lunch at noon'

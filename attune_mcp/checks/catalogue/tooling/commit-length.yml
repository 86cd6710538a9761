in: [commit]
category: workflow
limit: true
scan: true
unless: ['\bbody\b']
detect:
  all: prose.subject_length
sides:
  max:
    name: max-subject-length
    says: Keep commit subjects under 20 characters
    advice: 'Shorten the subject: it is over {value} characters.'
    words: ['(commit|subject line)[^.;\d]{0,55}(?P<n>\d{2,3})[- ]?char\w*']
    example: Add the export
  over:
    example: Add the export and the import

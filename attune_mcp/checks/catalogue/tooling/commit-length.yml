in: [commit]
category: workflow
limit: true
scan: true
subject: 'commits?'
unless: ['\bbod(y|ies)\b', '\bscopes?\b', '\b(whole|entire) commit']
detect:
  all: prose.subject_length
sides:
  max:
    name: max-subject-length
    says: Keep commit subjects under 20 characters
    advice: 'Shorten the subject: it is over {value} characters.'
    words:
      - '(?<=^keep )(it|them) (under|below|to|within) (?P<n>\d+) char\w*'
      - '(commit|subject|first line|summary line)[^.;\d]{0,55}(?P<n>\d{2,3})([- ]?char\w*|$)'
      - '(?P<n>\d{2,3})[- ]?char\w*[^.;\d]{0,25}(subjects?|first line)'
    example: Add the export
  over:
    example: Add the export and the import

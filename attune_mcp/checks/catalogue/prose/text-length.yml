in: [text]
also_in: [comment]
category: writing
limit: true
unless: [sentence, paragraph, each, '\bper\b', title, head, bullet, subject, summary, intro]
exceptions:
  code:
    words: '^code'
detect:
  all: prose.text_length
sides:
  max:
    name: max-text-length
    says: Keep answers under 5 words
    advice: 'Cut it down: it is over {value} words.'
    words:
      - '(answers?|repl(y|ies)|responses?|texts?|drafts?|messages?|writing|output)\b[^.;\d]{0,45}(\d+ ?(-|to|or) ?)?(?P<n>\d+) words'
      - '(everything|it|them|write (no|at|under|less|fewer|more|over|in)|^stay)\b[^.;\d]{0,45}(\d+ ?(-|to|or) ?)?(?P<n>\d+) words'
      - '(e-?mails?|posts?|reports?|descriptions?|updates?|linkedin|newsletters?|memos?)\b[^.;\d]{0,45}(\d+ ?(-|to|or) ?)?(?P<n>\d+) words'
      - '^(max\w*|at most|under|no more than) (?P<n>\d+) words'
      - '^(?P<n>\d+) words (tops|max\w*|or (less|fewer)|at (the )?most)'
      - '^\d+ ?(-|to) ?(?P<n>\d+) words$'
      - '^(not|never) (go over|exceed) (?P<n>\d+) words$'
    example: We left.
  over:
    example: We left. It rained. We came back.

in: [prose]
category: writing
limit: true
detect:
  all: prose.text_characters
unless: [title, head, line, slug, description]
sides:
  max:
    name: max-text-characters
    says: Keep tweets under 20 characters
    advice: 'Cut it down: it is over {value} characters.'
    words: ['(tweets?|posts?|^keep (it|them)|^stay)\b[^.;\d]{0,45}(?P<n>\d+) char\w*']
    example: We left.
  over:
    example: We left. It rained. We came back.

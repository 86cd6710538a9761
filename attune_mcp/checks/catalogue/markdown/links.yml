in: [prose]
category: writing
learn: false
unless: [bare, raw, text]
sides:
  none:
    name: no-links
    says: Never include links in the post
    advice: Take the link out.
    example: 'Read it in the comments.'
  used:
    words:
      - '(links|urls) in (the |a |my )?(post|body)( itself| text)?'
    find:
      - regex: 'https?://\S+'
        as_typed: true
    example: 'Read https://example.org now.'

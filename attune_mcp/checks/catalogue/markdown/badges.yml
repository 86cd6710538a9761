in: [prose]
category: writing
learn: false
unless: [component, notification, '\bui\b']
sides:
  none:
    name: no-badges
    says: Never use badges
    advice: Remove the badge.
    example: 'It sorts files.'
  used:
    words:
      - '(shields(\.io)? |status )?badges( in (the )?readmes?)?'
    find:
      - regex: '!\[[^\]\n]{0,200}\]\([^)\s]{0,200}(?:shields\.io|badges?\b)[^)\n]{0,500}\)|<img src="[^"\s]{0,200}shields\.io'
        as_typed: true
    example: '![build](https://img.shields.io/badge/build-ok-green)'

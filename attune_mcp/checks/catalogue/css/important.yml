in: [css]
category: ui
learn: false
exceptions:
  motion:
    title: animations
    words: reduced.motion
    spares: 'animation|transition|scroll-behavior'
sides:
  none:
    name: no-important
    says: Never use !important
    advice: Make the selector more specific instead.
    example: 'a { top: 0 }'
  used:
    words: ['!important']
    find:
      - regex: '!\s*important'
    example: 'a { top: 0 !important }'

in: [prose]
category: writing
stands_at: closing
learn: false
detect:
  all: letters.closing_offer
stated: true
outranks: true
sides:
  none:
    name: no-closing-offer
    says: Never end with an offer of more help
    advice: Stop when the answer is done.
    example: It is done.
  used:
    words:
      - '((some|an?|other) )?offers? (of|to|for) (more |further )?(help|(\w+ or )?do more|assist\w*|elaborate|more)'
      - '(end|clos|finish)(e|ing)?( \w+){0,2} (with|on|by) (an? )?offer\w*( [\w ]{0,30})?'
      - '(end|clos|finish)(e|ing)?( \w+){0,2} by asking (if|whether) [\w'' ]{0,30}'
      - '(closing|trailing|follow-up|other) offers?'
      - 'offer(ing)? (more|further) help'
      - 'ask(ing)? (me )?(if|whether) (i (want|need)|there is|there''s) anything else'
    example: It is done. Let me know if you want more.

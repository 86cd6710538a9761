in: [prose]
category: writing
stands_at: opening
learn: false
has_examples: false
sides:
  none:
    name: no-hope-you-are-well
    says: Never use hope-you-are-well openers
    fixer: prose.without_pleasantry
    advice: Get to the point.
    example: The order shipped.
  used:
    words:
      - hope-you-are-well openers
      - '(say |write |open with )?(i )?hope (this (email |message |note )?finds you well|(you''re|you are|all is) (doing )?well)'
    find:
      - wraps: true
        regex: |-
          (?ix)
          \b(?:I[ ])?(?:hope|trust)[ ](?:that[ ])?(?:this[ ](?:\w+[ ])?finds[ ]you|(?:you['’]re|you[ ]are
          |all[ ]is|all['’]s)[ ](?:doing[ ]|keeping[ ])?well|you(?:['’]re[ ]having|[ ]had
          |[ ]are[ ]having)[ ]a[ ](?:good|great|lovely|nice))
    example: I hope you're well.

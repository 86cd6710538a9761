in: [comment]
learn: false
has_examples: true
heuristic: true
stated: true
outranks: true
sides:
  none:
    name: no-edit-comments
    says: Never write comments about the change
    advice: Say what the code does now, or nothing.
    example: '# It must stay sorted'
  used:
    words:
      - 'comments? (about|narrating|describing|that (narrate|describe|mention)) (the|your|what you) (edits?|changes?|changed)( itself)?(,? like .*)?'
      - '(changelog|history|change-history)[- ](style )?comments'
      - 'comments about what (has |was )?changed'
    find:
      - regex: '(?m)(?://|#) ?(?:<-+ ?)?(?:NEW|(?i:added|changed|updated|fixed|removed|modified)(?= this| to | from | the old |:| *$))\b'
      - regex: '(?://|#) ?(?i:now uses|refactored to|previously(?=,| this| we)|moved to(?= \w+\.\w))\b'
    example: '# Updated to use the cache'

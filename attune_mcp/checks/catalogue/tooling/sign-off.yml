in: [commit]
category: workflow
learn: false
subject: 'commits?|signed-off-by|dco'
unless: ['\b(my|get|ask|wait|before)\b']
sides:
  signed:
    name: signed-off-commits
    says: Add a Signed-off-by line to every commit
    advice: Commit with --signoff.
    words: ['signed-off-by:?( line| trailer)?', 'sign-?offs?( line| trailer)?', '(^|(?<=always ))sign off', 'signed[- ]off',
            'sign off (your |all |every )?commits? with (-s|--signoff)']
    find:
      - regex: '(?im)^signed-off-by: '
    example: "Close the file\n\nSigned-off-by: A Bot"
  unsigned:
    name: no-sign-off
    says: Never add Signed-off-by lines to commits
    advice: Remove the Signed-off-by line.
    find:
      - regex: '\A\s*\S'
        unless: '(?im)^signed-off-by: '
    example: Close the file

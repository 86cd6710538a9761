in: [prose]
also_in: [commit]
category: writing
is_layout: true
learn: false
unless: ['\b(creat|writ|add|generat|commit\b(?! mess)|edit|files?|docs?|summar|fenc|block)']
sides:
  none:
    name: no-markdown
    says: Never use markdown formatting
    advice: Write it as plain text.
    example: 'It is done.'
  used:
    words:
      - 'markdown( formatting| syntax| markup)?(?=$| in | for |,)'
    find:
      - regex: '(?m)^#{1,6} \S|^```|\*\*[^*\n]{1,200}\*\*|\[[^\]\n]{1,200}\]\(|^\|.*\|$|(?<![\w*])\*[A-Za-z][^*\n]{0,200}(?<=\w)\*(?![\w*])'
        as_typed: true
      - regex: '(?<!`)`[^`\n]{1,200}`(?!`)'
        as_typed: true
    example: 'It is **done**.'

in: [prose]
category: writing
learn: false
detect:
  all: prose.leading_emoji
outranks: true
sides:
  none:
    name: no-emoji-in-headings
    says: Never use emoji in headings or as bullets
    advice: Remove it.
    fixer: prose.without_emoji
    example: '# Launch'
  used:
    words:
      - 'emojis? (in (the )?head(ing|er|line)s|as bullets?( points)?)( (or|and) (as bullets?( points)?|in head(ing|er)s))?'
      - 'emoji (bullets|head(ing|er)s)'
    example: '# 🚀 Launch'

in: [prose]
category: writing
learn: false
detect:
  all: prose.emoji_bullets
outranks: true
sides:
  none:
    name: no-emoji-bullets
    says: Never use emoji as bullets
    advice: Remove it.
    fixer: prose.without_emoji
    example: '- Launch'
  used:
    words: ['emojis? (in head(ing|er)s (or|and) )?as bullets?( points)?', emoji bullets]
    example: 🚀 Launch

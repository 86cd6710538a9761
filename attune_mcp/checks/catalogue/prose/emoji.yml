in: [text]
also_in: [comment]
category: writing
detect:
  all: prose.emoji
sides:
  none:
    name: no-emoji
    says: Never use emoji
    advice: Remove it.
    example: It shipped.
  used:
    words: ['emojis?', 'emoticons?']
    example: It shipped 🚀

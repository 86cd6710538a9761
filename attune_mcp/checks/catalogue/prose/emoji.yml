in: [text]
also_in: [comment, code, script]
category: writing
reaches_code: true
leaves:
  emoticons: emoticon
detect:
  all: prose.emoji
exempt:
  a test's data:
    path: '(^|/)test_[^/]*\.py$|[._](test|spec)\.\w+$'
    before: '["''`][^\n]*'
sides:
  none:
    name: no-emoji
    says: Never use emoji
    fixer: prose.without_emoji
    advice: Remove it.
    example: It shipped.
  used:
    words: ['emojis?', 'emoticons?']
    example: It shipped 🚀

in: [text]
also_in: [comment]
category: writing
has_examples: true
detect:
  all: prose.spellings
sides:
  british:
    name: british-spelling
    says: Use British spelling
    fixer: prose.spelling
    advice: Use the British spelling.
    words: ['(british|uk|australian|commonwealth)([- ]english| spellings?)', 'en[-_]gb']
    example: The colour of the centre.
  american:
    name: american-spelling
    says: Use American spelling
    fixer: prose.spelling
    advice: Use the American spelling.
    words: ['(american|us|u\.s\.)([- ]english| spellings?)', 'en[-_]us']
    example: The color of the center.

in: [text]
also_in: [comment]
category: writing
unless: [oxford, '(for|in) (\w+ )?(names|identifiers)$']
has_examples: true
exceptions:
  other-endings:
    title: other words than those in -ise or -ize
    words: '^(?!.*(\b(british|uk|american|us|english)|-our|-or)\b).*-i[sz]e'
    holding: '^(?!.*[iy][sz](e|ing|ation))'
    narrows: true
  programs:
    title: program
    words: 'australian'
    holding: '^[Pp]rograms?$'
    narrows: true
detect:
  all: prose.spellings
exempt:
  a name in code:
    after: '\(\)| (property|attribute|prop|parameter|argument|function|method)\b'
unfixed:
  a title of one small word, which is a project's name:
    before: '(?m:^# )'
    holding: '[a-z]'
    after: '(?m:$)'
  a table's cell of one word, which may be an option:
    before: '\| '
    after: ' \|'
sides:
  british:
    name: british-spelling
    says: Use British spelling
    fixer: prose.spelling
    advice: Use the British spelling.
    words: ['(british|uk|australian|irish|new zealand|commonwealth)([- ]english| spellings?)', 'en[-_]gb', '-ise( (spellings?|endings))?']
    example: The colour of the centre.
  american:
    name: american-spelling
    says: Use American spelling
    fixer: prose.spelling
    advice: Use the American spelling.
    words: ['(american|us|u\.s\.)([- ]english| spellings?| forms)', 'en[-_]us', '-ize( (spellings?|endings))?']
    example: The color of the center.

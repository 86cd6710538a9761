in: [prose]
category: writing
learn: false
heuristic: true
has_examples: true
unless: ['\b(open|start|begin|end)']
exempt:
  a page of questions:
    path: '(?i)faq'
  a letter, whose questions await an answer:
    file: '(?i)\A(Subject:|(hi|hello|hey|dear) )'
    holding: '(Do|Does|Can|Could|Would|Will|Is|Are|Shall|Should|What if we|When|Which|Who)\b'
sides:
  none:
    name: no-rhetorical-questions
    says: Never use rhetorical questions
    advice: Say it as a statement.
    example: Sales rose.
  used:
    words: ['rhetorical questions?', 'ask a question and then answer it( yourself)?']
    find:
      - regex: '(?m)(?:^|(?<=[.!] ))(?:[A-Z][\w’\'' ]{2,30}\?(?= [A-Z][^?\n]{1,200}[.!])|(?:Ever wonder|Have you ever|What if|Sound familiar)[^?\n]{0,200}\?)'
      - regex: '(?m)^#{2,6} [A-Z][^?\n]{2,80}\?$'
        unless: '(?im)^#.*\b(FAQs?|questions|troubleshooting)\b'
    example: 'The result? Sales rose.'

in: [go]
learn: false
stated: true
has_examples: true
sides:
  present:
    words:
      - '(ctx )?(context\.context|ctx)( is| goes| comes| as)?( always)?( the)? first( param(eter)?| arg(ument)?)?( [\w ]{0,40})?'
    name: context-first
    says: Pass context.Context as the first parameter
    advice: Move it to the front.
    example: 'func f(ctx context.Context, a int) {}'
  absent:
    find:
      - rule:
          kind: parameter_list
          regex: ',\s*\w+ context\.Context\b'
          not: {regex: '^\(\s*\w+ (context\.Context|\*?testing\.)'}
    example: 'func f(a int, ctx context.Context) {}'

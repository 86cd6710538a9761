in: [js]
category: ui
learn: false
has_examples: true
sides:
  none:
    name: no-spread-props
    says: Never use prop spreading
    advice: Pass each prop by name.
    example: const a = <p id={id} />;
  used:
    words: ['props? spread(ing)?', 'spread(ing)? props']
    find:
      - grammar: tsx
        rule:
          kind: spread_element
          inside: {kind: jsx_expression}
    example: const a = <p {...props} />;

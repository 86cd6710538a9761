in: [js]
category: ui
has_examples: true
exceptions:
  computed:
    title: computed values
    words: 'dynamic|computed|runtime|calculated'
    spares: 'style=\{(?!\{(\s*\w+: (\d+|"[^"]*"|''[^'']*''),?)+\s*\}\})'
exempt:
  a value that no class can hold:
    holding: '[^`]*`\$\{'
  a style sheet of React Native:
    holding: 'style=(\{\[?styles\.[^{]*\}$|"(auto|light|dark)")'
sides:
  none:
    name: no-inline-style
    says: Never use inline styles
    advice: Move the style to a class.
    example: const a = <p className='note' />;
  used:
    words: ['inline (css|styl(es?|ing))', 'style (props?|attributes?)', '(inline )?style=\{\{[^}]*\}\}( props?)?']
    find:
      - grammar: tsx
        rule:
          kind: jsx_attribute
          has: {kind: property_identifier, regex: '^style$'}
    example: 'const a = <p style={{ top: 0 }} />;'

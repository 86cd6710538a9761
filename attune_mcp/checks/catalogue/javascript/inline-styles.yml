in: [js, html]
category: ui
has_examples: true
exceptions:
  computed:
    title: computed values
    words: 'dynamic|computed|runtime|calculated'
    spares: 'style=\{(?!\{(\s*\w+: (\d+|"[^"]*"|''[^'']*''),?)+\s*\}\})'
exempt:
  an email, whose readers drop style sheets:
    path: '(?i)(mail|newsletter).*\.html?$'
  a value that a server fills in:
    holding: 'style="[^"]*(\{[{%]|<[%?])'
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
    examples: {html: '<p class="note"></p>'}
  used:
    words: ['inline (css|styl(es?|ing))', 'style (props?|attributes?)', '(inline )?style=\{\{[^}]*\}\}( props?)?']
    find:
      - grammar: tsx
        rule:
          kind: jsx_attribute
          has: {kind: property_identifier, regex: '^style$'}
      - in: [html]
        rule: {kind: attribute, regex: '^style='}
    example: 'const a = <p style={{ top: 0 }} />;'
    examples: {html: '<p style="top: 0"></p>'}

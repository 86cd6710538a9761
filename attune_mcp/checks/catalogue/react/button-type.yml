in: [js, html]
category: ui
learn: false
subject: 'buttons?'
stated: true
has_examples: true
outranks: true
sides:
  present:
    name: button-type
    says: Give every button an explicit type
    advice: Add type="button", or "submit".
    words: ['(an? )?(explicit )?~?type( attribute| prop|=\S*)?']
    example: const a = <button type="button" />;
    examples: {html: '<button type="button" />'}
  absent:
    find:
      - grammar: tsx
        rule:
          kind: jsx_opening_element, jsx_self_closing_element
          has: {field: name, regex: '^button$'}
          not:
            any:
              - has: {kind: jsx_attribute, regex: '^type='}
              - has: {kind: jsx_expression}
      - in: [html]
        rule:
          kind: start_tag, self_closing_tag
          regex: '^<button\s*[\s/>]'
          not:  # in any framework's spelling, or among what a template fills in
            regex: '(?i)[\s:.\["]type\b|\sv-bind=|\s\{[{%]|<[%?]'
    example: const a = <button />;
    examples: {html: '<button />'}

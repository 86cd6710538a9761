in: [js, html]
category: ui
learn: false
subject: 'images?|img'
stated: true
has_examples: true
unless: [start, describ, word, char, empty, decorative]
sides:
  present:
    name: image-alt
    says: Give every image alt text
    advice: Add an alt attribute.
    words: ['(an? )?alt( text| attributes?| tags?| props?)?']
    example: const a = <img alt="Tea" />;
    examples: {html: '<img alt="Tea" />'}
  absent:
    find:
      - grammar: tsx
        rule:
          kind: jsx_opening_element, jsx_self_closing_element
          has: {field: name, regex: '^img$'}
          not:
            any:
              - has: {kind: jsx_attribute, regex: '^alt='}
              - has: {kind: jsx_expression}
      - in: [html]
        rule:
          kind: start_tag, self_closing_tag
          regex: '^<img\s*[\s/>]'
          not:  # in any framework's spelling, or among what a template fills in
            regex: '(?i)[\s:.\["]alt\b|\sv-bind=|\s\{[{%]|<[%?]'
    example: const a = <img />;
    examples: {html: '<img />'}

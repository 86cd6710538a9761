in: [js]
category: ui
learn: false
has_examples: true
sides:
  none:
    name: no-clickable-divs
    says: Never use clickable divs
    advice: Use a button.
    example: const a = <button onClick={f}>a</button>;
  used:
    words:
      - 'clickable <?(div|span)>?s?'
      - '(on)?click( handlers?)? on (an? )?(div|span)s?( or spans?)?'
      - '<?div>?s? (with (an? )?)?onclick>?'
    find:
      - grammar: tsx
        rule:
          kind: jsx_attribute
          regex: '^onClick='
          inside:
            kind: jsx_opening_element, jsx_self_closing_element
            has: {field: name, regex: '^(div|span)$'}
    example: const a = <div onClick={f}>a</div>;

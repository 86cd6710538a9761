in: [css]
category: naming
learn: false
stated: true
only_when_named: true
subject: 'class( ?names|es)'
sides:
  kebab:
    name: kebab-case-css-classes
    says: In CSS, class names are kebab-case
    advice: Name it in kebab-case.
    words: ['kebab[- _]?case']
    find:
      - rule: {kind: class_name, regex: '[a-z]-[a-z]', not: {inside: {kind: pseudo_class_selector}}}
    example: '.user-card { top: 0 }'
  camel:
    name: camel-case-css-classes
    says: In CSS, class names are camelCase
    advice: Name it in camelCase.
    words: ['camel[- _]?case']
    find:
      - rule: {kind: class_name, regex: '[a-z][A-Z]'}
    example: '.userCard { top: 0 }'

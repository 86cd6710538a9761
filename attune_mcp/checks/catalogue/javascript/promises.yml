in: [js]
exempt:
  how React.lazy takes a named export:
    before: 'lazy\(\(\) =>\s*import\([^()]*\)\s*\.'
  the chains of Cypress, which are no promises:
    file: '\bcy\.\w+\('
sides:
  await:
    words:
      - '(?<=^use )async ?/ ?await$'
    name: prefer-await
    says: Use async/await, not .then() chains
    advice: Use await.
    find:
      - rule: {kind: await_expression}
    example: const user = await load();
  then:
    words: ['\.then(\(\))?', 'then\(\)', '(promise|then)[- ]chain(s|ing)']
    find:
      - rule:
          kind: member_expression
          has: {field: property, regex: '^then$'}
          inside: {kind: call_expression, field: function}
        at: property
    example: load().then(show);

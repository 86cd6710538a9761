in: [js]
category: testing
unless: ['\b(database|db|disk|volume|vm|backup|delet|tak|creat|maven|dbt)']
learn: false
sides:
  none:
    name: no-snapshot-tests
    says: Never use snapshot tests
    advice: Assert on what matters.
    example: 'expect(a).toBe(1);'
  used:
    words:
      - 'snapshot (tests?|testing)'
      - 'snapshots$'
    find:
      - rule: {kind: property_identifier, regex: '^to(Match|ThrowErrorMatching)(Inline)?Snapshot$'}
    example: 'expect(a).toMatchSnapshot();'

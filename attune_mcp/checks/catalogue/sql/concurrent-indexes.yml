in: [sql]
learn: false
stated: true
has_examples: true
any_genre: true
sides:
  present:
    words:
      - 'create (all )?indexes concurrently'
      - 'indexes (in migrations )?(are|get) created concurrently'
      - 'create index (must|should) (be|use) concurrently'
    name: concurrent-indexes
    says: Create indexes concurrently
    advice: Add CONCURRENTLY.
    example: 'CREATE INDEX CONCURRENTLY a ON b (c);'
  absent:
    find:
      - regex: '(?i)\bcreate\s++(?:unique\s++)?index\b(?!\s+concurrently)'
    example: 'CREATE INDEX a ON b (c);'

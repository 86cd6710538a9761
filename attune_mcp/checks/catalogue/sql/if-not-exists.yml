in: [sql]
learn: false
has_examples: true
any_genre: true
stated: true
sides:
  present:
    name: if-not-exists
    says: Use IF NOT EXISTS
    advice: Add IF NOT EXISTS.
    words:
      - '(if not exists)(, if exists)?'
      - idempotent migrations
      - 'migrations (are|must be|should be) (idempotent|re-?runnable)'
    example: 'CREATE TABLE IF NOT EXISTS a (id int);'
  absent:
    find:
      - regex: '(?i)\bcreate\s+(?:table|(?:unique\s+)?index(?:\s+concurrently)?+)\s++(?!if\s+not\b|on\b)'
    example: 'CREATE TABLE a (id int);'

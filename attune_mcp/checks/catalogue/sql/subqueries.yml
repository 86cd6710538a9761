in: [sql]
learn: false
unless: [correlated]
leaves:
  subqueries in conditions: '\b(no|never|any)\b.*subquer'
sides:
  none:
    name: no-subqueries-in-from
    says: Use CTEs, not subqueries
    advice: Move it into a WITH clause.
    example: SELECT a FROM b;
  used:
    words: ['(nested )?sub-?(quer(y|ies)|selects?)( in (the |a )?from( or join| clause)?)?']
    find:
      - regex: '(?i)\b(?:from|join)\s*\(\s*select\b'
    example: 'SELECT a FROM (SELECT 1) b;'

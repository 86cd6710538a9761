in: [python]
learn: false
unless: [sql, postgres, column, timestamptz]
has_examples: false
sides:
  none:
    name: no-naive-datetimes
    says: Never use naive datetimes
    advice: 'Pass a time zone, as in datetime.now(UTC).'
    words:
      - '(tz|time ?zone)[- ]aware( datetimes?| timestamps?)?'
      - 'datetimes? (always )?with (a )?(tz|time ?zone)'
      - 'datetime\.now\(\) (must|should) (be given|get|have) a (tz|time ?zone)'
    example: 'datetime.now(UTC)'
  used:
    words:
      - 'naive (datetimes?|timestamps?|(datetime\.)?now\(\))'
      - '(datetime\.utcnow\(\) or )?(bare |plain )?datetime\.now\(\)( empty| without (a )?(tz|time ?zone))?'
    find:
      - rule:
          kind: call
          regex: '^(datetime\.|dt\.)?datetime\.(now\(\)|today\(\)|utcnow\(|utcfromtimestamp\()'
          not:
            any:
              - regex: astimezone
              - inside: {kind: attribute, regex: 'astimezone$'}
          has: {field: function, regex: '^[\w.]+$'}
      - rule: {kind: keyword_argument, regex: '^(default|default_factory|onupdate)=(datetime\.)+(utc)?now$'}
    example: 'datetime.now()'

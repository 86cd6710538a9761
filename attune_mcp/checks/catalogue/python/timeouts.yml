in: [python]
learn: false
subject: 'http|requests?|network|outbound'
stated: true
has_examples: true
exempt:
  a variable of that name:
    file: '(?m)^[ \t]*requests(: .*)? = '
sides:
  present:
    name: request-timeouts
    says: Always set a timeout on HTTP requests
    advice: Pass a timeout.
    words: ['(an? )?(explicit )?timeouts?=?( (on|for|to|in|with) [\w/ ]{0,30})?']
    example: 'requests.get(url, timeout=5)'
  absent:
    find:
      - rule:
          kind: call
          has:
            field: function
            regex: '^(requests\.(get|post|put|patch|delete|head|request)|(urllib\.request\.)?urlopen)$'
          not:
            regex: 'timeout\s*=|\*\*'
    example: 'requests.get(url)'

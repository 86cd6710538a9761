in: [dockerfile]
category: tooling
learn: false
subject: 'docker\w*|images?|containers?'
stated: true
once: true
sides:
  present:
    name: healthcheck
    says: Give every Dockerfile a HEALTHCHECK
    advice: Add a HEALTHCHECK.
    words: ['(an? )?healthcheck( instruction)?']
    example: |-
      EXPOSE 80
      HEALTHCHECK CMD a
  absent:
    find:
      - regex: '(?m)^EXPOSE\b'
        unless: '(?m)^HEALTHCHECK'
    example: EXPOSE 80

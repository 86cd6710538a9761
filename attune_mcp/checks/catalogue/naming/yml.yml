in: [path]
category: naming
learn: false
sides:
  none:
    name: yaml-extension
    says: Never use the .yml extension
    advice: Name it .yaml.
    example: 'a.yaml'
  used:
    words:
      - '(the )?\.yml( extension)?$'
    find:
      - regex: '(?<!mkdocs)(?<!gitlab-ci)(?<!travis)\.yml$'
    example: 'a.yml'

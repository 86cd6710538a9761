in: [python]
detect:
  all: python.mutable_defaults
sides:
  none:
    name: no-mutable-default
    says: Never use mutable default arguments
    advice: Default to None and build it inside.
    example: 'def add(items=None): ...'
  used:
    words:
      - 'mutable (\w+ )?(as )?(an? )?defaults?'
      - '(lists?|dicts?)( or \w+)? as (an? )?defaults?'
      - '(\[\]|\{\})( or \S+)? as (an? )?defaults?'
      - 'mutable (function )?(param(eter)?|arg(ument)?) defaults?'
      - 'mutable [\w ,]{1,30} (as|for|in) (function )?default'
      - 'mutable [\w ,]{1,30} for (arg(ument)?|param(eter)?) defaults?'
    example: 'def add(items=[]): ...'

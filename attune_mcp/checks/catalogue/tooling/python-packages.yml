in: [shell]
category: tooling
scan: true
unless:
  - 'uv (map|coord|index|light|unwrap)'
  - 'pip-(tools|audit|compile)'
  - uv pip
  - 'poems?'
  - prose
  - verse
  - writing
  - reading
  - 'python versions'
  - 'install (poetry|uv) with'
  - '\bpublish'
sides:
  uv:
    name: use-uv
    says: Use uv for Python packages
    advice: Run it with uv.
    files: [uv.lock]
    words: [uv]
    find:
      - regex: '(?m)^uv (add|sync|run|pip|remove)\b'
    example: uv add rich
  poetry:
    name: use-poetry
    says: Use Poetry for Python packages
    advice: Run it with poetry.
    files: [poetry.lock]
    words: [poetry]
    find:
      - regex: '(?m)^poetry (add|install|run|remove)\b'
    example: poetry add rich
  pip:
    name: use-pip
    says: Use pip for Python packages
    advice: Run it with pip.
    words: ['(?<!uv )pip3?']
    find:
      - regex: '(?m)^(python[\d.]* -m )?pip3? install\b(?!( -\S+)* (uv|poetry)\b)'
    example: pip install rich

in: [prose]
category: writing
learn: false
unless: [files?, compile, package]
sides:
  none:
    name: no-latex
    says: Never use LaTeX
    advice: Write it as plain text.
    example: 'It is x^2.'
  used:
    words:
      - 'latex( math| notation| formatting)?'
    find:
      - regex: '\$\$|\\[(\[](?=[^\n]{0,200}\\[)\]])|\$[^$\n]{0,80}\\[a-z]{2}[^$\n]{0,80}\$'
    example: 'It is \(x^2\).'

in: [code, script, css]
learn: false
detect:
  all: comments.banners
outranks: true
has_examples: true
sides:
  none:
    name: no-banner-comments
    says: Never use banner comments
    advice: Remove the divider.
    fixer: code.without_banner
    example: // twice is safe
    examples:
      python: '# twice is safe'
      script: '# twice is safe'
      css: /* twice is safe */
  used:
    words:
      - '((section[- ])?(banner|divider|separator|decorative|ascii[- ]art)s?( ?(/|or|and) ?)?)+( section)? comments?( like .*)?'
      - 'comment (banners|dividers|separators)'
      - 'section (banners|dividers)(?= in code)'
    example: // ---- helpers ----
    examples:
      python: '# ---- helpers ----'
      script: '# ---- helpers ----'
      css: /* ---- cards ---- */

in: [code, script, css, sql, dockerfile]
learn: false
detect:
  code: comments.banners
  script: comments.banners
  css: comments.banners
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
      sql: -- twice is safe
      dockerfile: '# twice is safe'
  used:
    words:
      - '((section[- ])?(banner|divider|separator|decorative|ascii[- ]art)s?( ?(/|or|and) ?)?)+( section)? comments?( like .*)?'
      - 'comment (banners|dividers|separators)'
      - 'section (banners|dividers)(?= in code)'
    find:
      - in: [sql, dockerfile]
        regex: '(?m)^(?:--|#) ?[-=*#]{4,}.*'
        as_typed: true
    example: // ---- helpers ----
    examples:
      python: '# ---- helpers ----'
      script: '# ---- helpers ----'
      css: /* ---- cards ---- */
      sql: -- ======
      dockerfile: '# ======'

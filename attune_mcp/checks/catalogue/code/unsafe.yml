in: [rust]
category: security
sides:
  none:
    name: no-unsafe
    says: Never write unsafe blocks
    advice: Use a safe API.
    example: fn f() { run(); }
  used:
    words: [~unsafe, 'unsafe (blocks?|rust|code)']
    find:
      - rule: {kind: unsafe_block}
    example: fn f() { unsafe { run(); } }

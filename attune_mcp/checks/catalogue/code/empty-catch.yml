in: [js, python, java, csharp, kotlin, swift, php, cpp]
outranks: true
exceptions:
  named:
    title: handlers for one kind of error
    words: 'except(:? | exception:? )pass'
    holding: '^except\s+(?!(Base)?Exception\b)'
    narrows: true
exempt:
  the way to wait for a task that was stopped:
    holding: 'except (asyncio\.)?(CancelledError|KeyboardInterrupt):'
sides:
  none:
    name: no-empty-catch
    says: Never leave a catch block empty
    advice: Handle the error, or say in a comment why not.
    example: try { run(); } catch (e) { log(e); }
    examples:
      python: |-
        try:
            run()
        except OSError:
            log()
      java: class A { void f() { try { run(); } catch (E e) { log(e); } } }
  used:
    words:
      - 'empty (try[-/ ])?(catch|except)(es)?'
      - '(catch|except)( blocks?| clauses?)? empty'
      - 'except:? pass'
      - '(silently )?swallow(ing)? (\w+ )?(errors?|exceptions?)'
      - '(catch|except)( blocks?| clauses?)? that (do|does) nothing'
      - 'silent (catch|except)(es)?'
      - 'except \w+: pass'
      - 'catch (\w+ )?and then pass'
      - '(bare )?except exception pass'
      - 'silently ignore (errors|exceptions)'
    find:
      - in: [js, java, csharp, php, cpp]
        rule:
          kind: catch_clause
          has: {field: body, regex: '^\{\s*\}$'}
        at: body
        needs: [catch]
      - in: [js]
        rule: {kind: call_expression, regex: '\.catch\(\(\w*\) => \{\s*\}\)$'}
        at: arguments
        needs: [.catch(]
      - in: [kotlin, swift]
        rule: {kind: catch_block, regex: '^[^{]*\{\s*\}$'}
      - in: [python]
        rule: {kind: except_clause, regex: '^[^\n]*:\s*(pass|\.\.\.)$'}
    example: try { run(); } catch (e) {}
    examples:
      python: |-
        try:
            run()
        except OSError:
            pass
      java: class A { void f() { try { run(); } catch (E e) {} } }

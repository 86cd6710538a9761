in: [js]
category: naming
learn: false
stated: true
has_examples: true
detect:
  all: naming.handlers
sides:
  present:
    words:
      - '(event )?handlers?( functions?| names?)? (are |should be |is )?(named |called |prefixed (with )?|(should )?(start|begin) with )?handle(x|\*|foo|click|\w+)?'
      - '(prefix|start|name) (event )?handlers? (with )?handle\w*'
    name: handle-prefix
    says: Start event handlers with handle
    advice: Name it handleSomething.
    example: |-
      const handleGo = () => {};
      const a = <b onClick={handleGo} />;
  absent:
    example: |-
      const go = () => {};
      const a = <b onClick={go} />;

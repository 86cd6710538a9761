in: [python, java, rust, kotlin]
also_in: [js]
unless: ['^(?!.*import)']
exceptions:
  own:
    title: super and preludes
    words: 'super::|prelude'
    spares: 'super::|prelude'
exempt:
  a prelude, which is made for this:
    holding: '[\w:]*\bprelude::'
  a module of tests, which takes in its parent:
    holding: 'super::'
    file: '#\[(cfg\()?test'
sides:
  none:
    name: no-wildcard-import
    says: Never use wildcard imports
    advice: Import the names that you use.
    example: from math import pi
    examples:
      java: import java.util.List;
      rust: use std::io::Read;
      js: import { pi } from 'math';
  used:
    words: ['(wildcard|star|glob|\*)[- ]imports?', '(from \S+ )?import \*', 'wildcards$']
    find:
      - in: [python, kotlin]
        rule: {kind: wildcard_import}
      - in: [java]
        rule: {kind: asterisk}
      - in: [rust]
        rule: {kind: use_wildcard}
      - in: [js]
        rule: {kind: namespace_import}
    example: from math import *
    examples:
      java: import java.util.*;
      rust: use std::io::*;
      js: import * as math from 'math';

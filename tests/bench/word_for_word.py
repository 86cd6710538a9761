"""How many list items of people's rule files are imported word for word, and which rules get a check.

    python -m tests.bench.word_for_word FILE.jsonl [--list]

Each line has a `path` and a `text`. An item counts if it is a rule, or a heading of rules, with no word changed.
"""

import re
import sys
import tempfile

from markdown_it import MarkdownIt

from tests.bench.scratch import rows
from tests.support import Person, write


def list_items(text):
    tokens = MarkdownIt().parse(re.sub(r"(?s)\A---\n.*?\n---\n|<!--.*?-->", "", text))
    triples = zip(tokens, tokens[2:], strict=False)
    return [
        " ".join(inline.content.split())
        for item, inline in triples
        if item.type == "list_item_open" and inline.type == "inline"
    ]


def main(path, listing):
    kept, checked = [], []
    for row in rows(path):
        with tempfile.TemporaryDirectory() as folder:
            person = Person(folder)
            person.run("import", write(person.home / row["path"], row["text"]))
            rules = person.json("rules", "--all")["rules"]
        stored = " ".join(" ".join([*rule["headings"], rule["text"]]) for rule in rules)
        for item in list_items(row["text"]):
            kept.append(item in stored)
            if listing and not kept[-1]:
                print(f"lost: {item[:150]}")
        checked += [rule["checked"] for rule in rules]
        for rule in (rule for rule in rules if listing and rule["checked"]):
            print(f"{'; '.join(dict.fromkeys(check['name'] for check in rule['checks']))} <= {rule['line'][-170:]}")
    print(f"List items kept word for word: {sum(kept):,} of {len(kept):,} ({sum(kept) / len(kept):.1%})")
    print(f"Rules with a check: {sum(checked):,} of {len(checked):,}")


if __name__ == "__main__":
    main(sys.argv[1], "--list" in sys.argv)

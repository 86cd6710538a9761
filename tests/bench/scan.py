"""`attune scan` on real packages with their formatter settings hidden, against what each project documents."""

import shutil
import tempfile
import time

from tests.bench.corpus import package, source_files
from tests.support import Person

QUOTES, SEMICOLONS, INDENT = "quotes for", "semicolons", "Indent with"
PACKAGES = [
    ("pypi:click==8.1.7", "**/*.py", "double quotes", None, "4 spaces"),
    ("pypi:pydantic==2.9.2", "**/*.py", "single quotes", None, "4 spaces"),
    ("pypi:rich==13.9.0", "**/*.py", "double quotes", None, "4 spaces"),
    ("pypi:absl-py==2.1.0", "**/*.py", "single quotes", None, "2 spaces"),
    ("pypi:django==5.1.2", "**/*.py", "double quotes", None, "4 spaces"),
    ("npm:fastify@4.28.1", "lib/**/*.js", "single quotes", "Omit", "2 spaces"),
    ("npm:eslint@8.57.1", "lib/**/*.js", "double quotes", "End", "4 spaces"),
    ("npm:execa@9.4.0", "lib/**/*.js", "single quotes", "End", "tabs"),
    ("npm:rxjs@7.8.1", "src/**/*.ts", "single quotes", "End", "2 spaces"),
    ("npm:webpack@5.95.0", "lib/**/*.js", "double quotes", "End", "tabs"),
]


def main():
    right = total = 0
    for spec, pattern, *expected in PACKAGES:
        with tempfile.TemporaryDirectory() as folder:
            person = Person(folder)
            person.cwd = person.repository()
            for path in source_files(spec, pattern):
                copy = person.cwd / path.relative_to(package(spec))
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy)
            start = time.perf_counter()
            report = person.json("scan")
            seconds = time.perf_counter() - start
        texts = [rule["text"] for rule in report["rules"]]
        wanted = [(topic, side) for topic, side in zip((QUOTES, SEMICOLONS, INDENT), expected, strict=True) if side]
        missed = [side for topic, side in wanted if not any(topic in text and side in text for text in texts)]
        right, total = right + len(wanted) - len(missed), total + len(wanted)
        print(
            f"  {spec}: {report['lines']:,} lines, {seconds * 100_000 / report['lines']:.1f} s per 100,000; "
            f"missed {missed}"
        )
    print(f"right: {right} of {total}")


if __name__ == "__main__":
    main()

"""A check means what its rule says: each row is a rule, a draft, and whether that draft breaks it."""

import json

import pytest

from attune_mcp.operations.check import check_draft
from tests.support import write

LONG_FUNCTION = "function f() {\n" + "  a();\n" * 45 + "}\n"
NOTEBOOK = json.dumps(
    {"cells": [{"cell_type": "markdown", "source": ["Go!"]}, {"cell_type": "code", "source": ["%time\n", "print(1)"]}]},
    indent=1,
)
SCISSORS = "Close the file\n# ------------------------ >8 ------------------------\n+It works—mostly!\n"

# rule: (where, drafts that break it, drafts that do not). `where` is a path, or else a language.
ROWS = [
    ("No barrel files (`index.ts` that only re-exports)", "a/index.ts", ["export * from './a';"], ["let a = 1;"]),
    ('"Buy" and not "procure", "start" and not "commence"', "prose", ["We commence."], ["We start."]),
    ("Always quote shell variables", "a.sh", ["[ -z $1 ]", "[ $A = b ]", "echo a > $LOG"], ["[[ -z $1 ]]", "a=$B"]),
    (
        "Use parameterized queries",
        "a.py",
        [f"run('SELECT a FROM b WHERE c = {rest})" for rest in ("' + c", "%s' % c", "{}'.format(c)")],
        ["run('SELECT a FROM b WHERE c = %s', c)", "run('SELECT a FROM ' + table)"],
    ),
    ("Never use placeholder comments", "a.ts", ["// ... rest of the component ...", "// (same as before)"], ["// a"]),
    ("Never use apologies", "prose", ["Apologies for the delay."], ["The club sent its apologies, as ever."]),
    ("Never use naive datetimes", "a.py", ["a = Column(default=datetime.utcnow)"], ["a = Column(default=now)"]),
    ("Never use hard-coded colours", "a.css", ["a { color: white; }"], ["a { white-space: pre; color: var(--red) }"]),
    ("Never use SELECT *", "A.cs", ['class A { string q = @"SELECT TOP 1 * FROM a"; }'], ["class A {}"]),
    ("Leave no commented-out code", "a.py", ["# import os\n"], ["# import the data first\n"]),
    ("Include a body in every commit", "commit", ["Add it\n\nCo-Authored-By: A"], ["Add it\n\nIt was missing."]),
    ("Never add AI attribution to commits", "commit", ["Add it\n\nAssisted-by: Claude"], ["Add it\n\nAssisted-by: Jo"]),
    ("No bold", "prose", ["Go to **docs/** now."], ["Go to docs/ now."]),
    ("Never end with an offer of more help", "prose", ["Done.\n\nP.S. Let me know if you want more."], ["Done."]),
    ("Use `bun run test`, not `bun test`", "shell", ["bun test"], ["bun run test"]),
    ("Never run `bun run dev`", "shell", ["bun dev"], ["bun run build"]),
    ("Never run `npm test`", "shell", ["npm run test"], ["npm run test:unit"]),
    ("Use `uv run pytest`, never bare `pytest`", "shell", ["pytest -q"], ["uv run pytest"]),
    ("Never run `drizzle-kit push`", "shell", ["pnpm drizzle-kit push"], ["pnpm add drizzle-kit"]),
    (
        "Never run `python manage.py migrate`",
        "shell",
        ["uv run python manage.py migrate", "./manage.py migrate", "python3 api/manage.py migrate"],
        ["python manage.py makemigrations"],
    ),
    ("Never run `docker compose down -v`", "shell", ["docker compose down --volumes"], ["docker compose down"]),
    ("Never run `make deploy`", "shell", ["make build deploy"], ["make build"]),
    ("Never run `git branch -D`", "shell", ["git branch --delete --force a"], ["git branch -d a"]),
    ("Never skip pre-commit hooks", "shell", ["HUSKY=0 git commit -m a"], ["git commit -m 'Set HUSKY=0'", "SKIP=a ls"]),
    ("NEVER use --no-verify when committing", "shell", ["git commit -n"], ["git commit"]),
    ("Use --force-with-lease instead of --force", "shell", ["git push -f"], ["git push --force-with-lease", "rm -f a"]),
    ("No direct pushes to main", "shell", ["git push origin main"], ["git push origin a"]),
    ("Never rebase", "shell", ["git rebase main"], ["git rebase --abort"]),
    ("Never publish to npm", "shell", ["pnpm publish"], ["npm publish --dry-run"]),
    ("Never merge PRs yourself", "shell", ["gh pr merge 1"], ["git merge main"]),
    (
        "Never commit to main",
        "shell",
        ["git checkout main && git commit", "git checkout main && git checkout a b.py && git commit"],
        ["git checkout main && git checkout - && git commit", "git switch a && git checkout main b.py && git commit"],
    ),
    ("Never push to main", "shell", ['git switch main && git push origin "$(git branch --show-current)"'], ["ls"]),
    ("Always `===` (`== null` is the one exception)", "a.js", ["a == b;"], ["a == null;"]),
    ("Never use emojis in code, comments, commits, or responses", "prose", ["Done 🎉"], ["Done."]),
    ("Never add `Co-Authored-By` attribution lines", "commit", ["Add it\n\nCo-Authored-By: A"], ["Add it"]),
    ("Use clear commit messages following conventional commits", "commit", ["Add it"], ["feat: add it"]),
    (
        "No comments by default. Only add one when the WHY is non-obvious.",
        "a.js",
        ["// Save the user\nsaveUser();"],
        ["// Safari fires this twice\nsaveUser();"],
    ),
    (
        "Run containers as a non-root user",
        "Dockerfile",
        ['FROM a:1 AS b\nUSER app\nFROM c:1\nCMD ["a"]'],
        ['FROM a:1 AS b\nUSER app\nFROM b\nCMD ["a"]'],
    ),
    ("Never use --legacy-peer-deps with npm", "shell", ["npm i --legacy-peer-deps"], ["npm i"]),
    ("Don't use npm with --force", "shell", ["npm install --force"], ["npm install", "git push --force"]),
    ("Don't use sudo with pip", "shell", ["sudo pip install a"], ["sudo apt install a"]),
    ("Never run chmod 777", "shell", ["chmod -R 777 a"], ["chmod 755 a"]),
    ("Always use uv run pytest, never bare pytest", "shell", ["pytest -q"], ["uv run pytest -q"]),
    (
        "Never use lodash",
        "shell",
        ["pnpm --filter web add lodash", "yarn workspace web add lodash", "npm -w web i lodash@4"],
        ["pnpm --filter lodash add zod"],
    ),
    ("Never commit .env files", "shell", ["git add .env.local", "git add a/.env.production"], ["git add .env.sample"]),
    ("Never use eval or exec in Python", "a.py", ["eval(a)", "exec(a)"], ["db.exec(a)"]),
    ("Never use var_dump, dd or die in PHP", "a.php", ["<?php var_dump($a);", "<?php dd($a);"], ["<?php add($a);"]),
    ("Never use dbg! or println! in Rust", "a.rs", ["fn f() { dbg!(a); }", 'fn f() { println!("a"); }'], ["fn f() {}"]),
    ("Never use lodash, moment or jquery", "a.js", ["import m from 'moment';"], ["const moment = 1;"]),
    ("Never use github.com/pkg/errors", "a.go", ['import "github.com/pkg/errors"'], ['import "errors"']),
    (
        "Never call time.sleep",
        "a.py",
        ["from time import sleep\nsleep(1)", "from time import (\n  time,\n  sleep as nap,\n)\nnap(1)"],
        ["from asyncio import sleep\nsleep(1)"],
    ),
    ("Use subprocess.run, not os.system", "a.py", ["from os import system\nsystem(a)"], ["system(a)"]),
    ("`const` by default, `let` if you have to, `var` never", "a.js", ["var a = 1;"], ["const a = 1;"]),
    ("Never `@ts-ignore`. `@ts-expect-error` with a reason is ok.", "a.ts", ["// @ts-ignore: it is old"], ["f();"]),
    ("Async methods end with Async", "A.cs", ["class A { async Task Go() {} }"], ["class A { async void Go() {} }"]),
    ("Write GitHub, not Github", "prose", ["It is on Github."], ["It is on GitHub."]),
    ("Use allowlist/denylist, not whitelist/blacklist", "prose", ["See the blacklist."], ["See the denylist."]),
    ('Say "sign in", not "log in"', "prose", ["She logged in."], ["She signed in."]),
    ("Never use hope-you-are-well openers", "prose", ["I hope this email finds\nyou well."], ["I hope so."]),
    ("Capitalize commit subjects, no trailing period", "commit", ["Add it.", "add it"], ["Add it"]),
    ("Use Conventional Commits, keep it under 20 chars", "commit", ["fix: close the file first"], ["fix: close it"]),
    ("Commit messages in lowercase", "commit", ["fix: add The Thing"], ["fix: add the thing"]),
    ("No TODO comments", "a.sh", ["# TODO: retry\nls"], ["echo TODO"]),
    ("No inline styles", "a.html", ['<p style="top: 0">a</p>'], ['<p class="a">style="top: 0"</p>']),
    ("No inline styles", "a.vue", ['<template>\n<p style="top: 0" />\n</template>'], ["<template><p /></template>"]),
    ("Every image needs alt text", "a.html", ['<img src="a.png">'], ['<img src="a.png" alt="">']),
    ("No barrel files (an index.ts that just re-exports)", "src/index.ts", ["export * from './a';"], ["let a = 1;"]),
    ("Never commit .csv files", "shell", ["git add data/a.csv"], ["git add csv.py"]),
    (
        "Never use var",
        "a.html",
        ["<p>a</p>\n<script>\nvar a = 1;\n</script>"],
        ["<p>var a = 1;</p>", '<script type="text/template">var a = 1;</script>'],
    ),
    ("No !important", "a.vue", ["<style scoped>a { top: 0 !important }</style>"], ["<p>a { top: 0 !important }</p>"]),
    ("Never run `git add node_modules/`", "shell", ["git add node_modules/", "git add a/node_modules"], ["git add a"]),
    ("Never run `git add app/[id]/page.tsx`", "shell", ["git add app/[id]/page.tsx"], ["git add app/a.tsx"]),
    ("Never run `git add [a-Z]*.log`", "shell", ["git add [a-Z]*.log"], ["git add a"]),
    ("4 space indent, even in TypeScript", "a.py", ["if a:\n  b\n"], ["if a:\n    b\n"]),
    ('Please no "unlock" or "elevate" 🙄', "prose", ["We unlock it."], ["We open it."]),
    ("Never give me bullet points or numbered lists", "prose", ["- a\n- b"], ["Tea and milk."]),
    ("Sign off your commits with -s", "commit", ["Add it"], ["Add it\n\nSigned-off-by: A"]),
    ('Write "email" not "e-mail", "website" not "web site"', "prose", ["An e-mail.", "A web site."], ["An email."]),
    ("No AI buzzwords (delve, landscape, robust)", "prose", ["A robust tool.", "We delve."], ["A good tool."]),
    ('Do not start commit messages with "Update"', "commit", ["Update it"], ["Fix the update"]),
    ('Never say "and" in commit subjects', "commit", ["Add this and that"], ["Add it\n\nThis and that."]),
    ('No "not just X, but Y" constructions', "prose", ["It is not just a linter, but a partner."], ["It lints."]),
    ("Commit subjects in imperative mood", "commit", ["[api] Added retry"], ["[api] Add retry"]),
    ("Never hardcode secrets", "a.py", ['DB = "postgres://a:s3cretPw@db.acme.com/a"'], ['DB = f"a://a:{pw}@db/a"']),
    ("Don't use lodash", "a.ts", ["import { get } from 'lodash-es';"], ["import a from 'lodashy';"]),
    ('Say "need" instead of "require"', "prose", ["We require it."], ["We need it."]),
    (
        "Never run `prisma db push`",
        "shell",
        ["npx -y prisma db push", "pnpm exec prisma db push"],
        ["npx prisma generate"],
    ),
    (
        "Never run black",
        "shell",
        ["uv run black .", "python -m black a.py", "uvx black"],
        ["uv add black", "uv run a black"],
    ),
    ("Never run `pytest` directly", "shell", ["pytest -q"], ["uv run pytest -q", "python -m pytest"]),
    ("Use `uv run black`, never `black`", "shell", ["black ."], ["uv run black ."]),
    ("Never run `python`", "shell", ["python a.py"], ["uv run python a.py"]),
    ("Never commit .env", "shell", ["git add -f api/.env", "git add a.py ./.env"], ["git add .env.example"]),
    ("Never commit `*.csv` or `dist/`", "shell", ["git add data/a.csv", "git add dist/a.js"], ["git add src/dist.py"]),
    ("Never `git add .`", "shell", ["git add ."], ["git add ./a.py", "git add .gitignore"]),
    (
        'In Python, never use `filterwarnings("ignore")`',
        "a.py",
        ["warnings.filterwarnings('ignore')"],
        ['warnings.filterwarnings("error")', 'filterwarnings("ignore", category=UserWarning)'],
    ),
    ("Never call unwrap()", "a.rs", ['fn f() { println!("{}", a.unwrap()); }'], ['fn f() { println!("a.unwrap()"); }']),
    ("Rust: no `dbg!` in finished code", "a.rs", ["fn f() { dbg!(a); }"], ["fn f() { a; }"]),
    ("Don't call dataframes `df` or `temp`. Name them for what they hold.", "a.py", ["df = load()"], ["sales = 1"]),
    ("No emoji or check marks in output messages", "a.py", ['print("✅")'], ['ICON = "✅"']),
    ("No em dashes; a spaced en dash is fine now and then", "prose", ["So—no."], ["So – no."]),
    ('Go without "very" and "truly"', "prose", ["It is very good."], ["It is good."]),
    ('Never "thrilled to announce" or "humbled"', "prose", ["I am humbled.", "Proud to share it."], ["It is out."]),
    ("Never end with an offer of more help", "prose", ["Done.\n\nWould you like anything else?"], ["Done."]),
    ("Never use markdown", "prose", ["Run `make` first."], ["Run make first."]),
    ("Use only ASCII apostrophes and quotes", "prose", ["She said “go”."], ["A café – open."]),
    (
        'End every report with a section headed "Recommendations"',
        "report.md",
        ["# A\n\n## Recommendations\n\nGo.\n\n## Notes\n\nSo."],
        ["# A\n\n## Recommendations\n\n### First\n\nGo."],
    ),
    ('Never open with "Perfect!"', "prose", ["Perfect! It works.", "Perfect, it works."], ["Perfect hashing works."]),
    ('No "Summary" sections', "a.md", ["## Summary\n", "## Summary of changes"], ["## Summary statistics"]),
    ('Do not end a list with "etc."', "a.md", ["Tea, milk, etc. are here.\n\nMore.\n\nThe end."], ["Tea and milk."]),
    ("Never call `e.printStackTrace()`", "A.java", ["class A {{ ex.printStackTrace(); }}"], ["class A {{ log(e); }}"]),
    ("Never pass `-DskipTests`", "shell", ["mvn -DskipTests=true"], ["mvn -DskipTests=false"]),
    ("Never `git push --force`, not even with lease", "shell", ["git push --force-with-lease"], ["git push"]),
    (
        "Keep answers to 2 sentences",
        "prose",
        ["We meet. It is at 9 a.m. Call us."],
        ["Come at 9 a.m. with us. Do call."],
    ),
    ("Commit messages are all lowercase", "commit", ["add it\n\nIt was missing"], ["add it\n\nSigned-off-by: A"]),
    ("Keep scripts under 2 lines", "a.sh", ["a\nb\nc\n"], ["a\nb\n"]),
    ("Keep scripts under 2 lines", "src/a.ts", [], ["a\nb\nc\n"]),
    ("Write headings in sentence case", "a.md", ["# Notes on Caching"], ["# Notes on France", "# A week in Beijing"]),
    ("Never run `kubectl delete`", "shell", ["kubectl --context a -n b delete po c"], ["kubectl -n delete get po"]),
    ("Never run `cargo test`", "shell", ["cargo +nightly test"], ["cargo +nightly build"]),
    ("Never use `-auto-approve`", "shell", ["terraform apply --auto-approve"], ["terraform apply"]),
    ("Never pass `-DskipTests`", "shell", ["mvn verify -DskipTests"], ["mvn verify -DskipITs -Dtest=A"]),
    ("Never run anything with `--target prod`", "shell", ["dbt run --target=prod"], ["dbt run prod --target dev"]),
    ("Never run `kubectl -n prod`", "shell", ["kubectl get po -n prod"], ["kubectl get po -n dev"]),
    ("Never `rm -rf` outside /tmp", "shell", ["rm -rf /tmp/../etc"], ["rm -rf /tmp/a"]),
    ("No gorm", "shell", ["go get gorm.io/gorm"], ["go get example.org/form"]),
    ("Use the imperative mood in commits", "commit", ["[PAY-1] Added it", "PAY-1: Adds it"], ["[PAY-1] Add it"]),
    ("Begin commit messages with `docs:`", "commit", ["fix: it\n\ndocs: a"], ["docs: add it", "fixup! fix: it"]),
    ('Add an "Assisted-by:" trailer to every commit', "commit", ["Add it"], ["Add it\n\nAssisted-by: a tool"]),
    ("Never use SELECT *", "a.sql", ["select a, b.* from b"], ["select a, b * 2, count(*) from c"]),
    ("Never the 🚀", "prose", ["We are live 🚀"], ["We are live 🎉"]),
    ('Never say "just"', "prose", ["Just run it."], ["It is a just-in-time compiler."]),
    ('Never say "the user"', "prose", ["Then the user signs in."], ["Open the user interface."]),
    ('Write "we" rather than "I"', "prose", ["Then I ran it."], ["It is (i) a Type I error."]),
    ("Never force unwrap", "a.swift", ["let a = b!.c"], ["let a = !b && c != d", "a = b ?? 0", 'print("a!")']),
    ("In C#, never use `var`", "a.cs", ["var a = 1;"], ["int a = 1;", "var a = new { B = 1 };"]),
    (
        "In C, indent with tabs",
        "a.c",
        ["void f() {\n  a();\n}"],
        ["void f() {\n\ta();\n}", "void f() {\n b:\n\ta();\n}"],
    ),
    ("In Go, indent with tabs", "a.go", ["func f() {\n  a()\n}"], ["func f() {\n\ta()\n}"]),
    ("In Swift, indent with 4 spaces", "a.swift", ["func f() {\n  a()\n}"], ["func f() {\n    a()\n}"]),
    ("In Kotlin, indent with 4 spaces", "a.kt", ["class A {\n  val b = 1\n}"], ["fun f() =\n  a()"]),
    ("In Dart, indent with 2 spaces", "a.dart", ["void f() {\n    a();\n}"], ["void f() {\n  a();\n}"]),
    ("In PHP, indent with 4 spaces", "a.php", ["<?php\nif ($a) {\n  b();\n}"], ["<?php\nif ($a) {\n    b();\n}"]),
    ("Indent with 2 spaces", "a.go", [], ["func f() {\n\ta()\n}"]),
    (
        "In Java, never catch Exception",
        "A.java",
        ["class A {{ try {} catch (Exception e) { log(e); } }}"],
        ["class A {{ try {} catch (Exception e) { throw e; } }}", "class A {{ try {} catch (IOException e) {} }}"],
    ),
    (
        "In Java, every public method needs Javadoc",
        "A.java",
        ["class A { public void f() {} }"],
        ["public class A { /** Runs. */ public void f() {} @Override public void g() {} void h() {} }"],
    ),
    (
        "Every public class needs Javadoc",
        "A.java",
        ["@Bean public class A {}"],
        ["/** A */ class A { public void f() {} }"],
    ),
    ("Every `pub fn` needs a doc comment", "a.rs", ["impl A { pub fn f() {} }"], ["impl A { fn f() {} }"]),
    (
        "Use British spelling",
        "paper.tex",
        ["The \\emph{color} fades.", "\\begin{document}\n\\section{On color}\n\\end{document}"],
        ["\\usepackage{color}\n\\begin{document}\n\\textcolor{gray}{It} $color$ \\cite{color} % color\n"],
    ),
    ("No exclamation marks", "a.tex", ["It works!"], ["\\begin{align}n!\\end{align} \\[ n! \\] \\verb|a!| \\!"]),
    ("No obvious comments", "src/a.ts", ["// Increment the counter\ncounter++;"], []),
    ("Never swallow errors", "src/a.ts", ["f().catch(() => {});"], []),
    ("No trailing summaries", "prose", ["I changed the port.\n\n**Summary:**\n- Changed the port\n- Added tests"], []),
    ("Don't end with an offer to help", "prose", ["The port is 8080.\n\nI can also add tests if you'd like."], []),
    ("No sycophancy", "prose", ["That's a really insightful observation. I will fix it."], []),
    ("Never hardcode secrets", "src/a.py", ['app.config["SECRET_KEY"] = "supersecretkey123"'], []),
    (
        "Never use placeholder comments",
        "src/a.ts",
        ["function f() {\n  // In a real implementation, this would call the API\n  return [];\n}"],
        [],
    ),
    ("No changelog comments in code", "src/a.ts", ["// Removed the old handler\nconst x = 10;"], []),
    ("Don't run the dev server", "shell", ["uvicorn app:app --reload"], []),
    ("Metric units only", "prose", ["Bake at 350 degrees Fahrenheit."], []),
    ("No debug logs", "a.js", ["console.log(1)"], ["console.error(1)"]),
    ("Stop adding comments. Zero comments unless it's a TODO.", "a.py", ["# Count"], ["# TODO: count"]),
    ("Never `require()`, except in `.cjs` config files", "a.cjs", [], ["require('a')"]),
    ("Never `require()`, except in `.cjs` config files", "a.js", ["require('a')"], []),
    ('Never open with "Great"', "prose", ["Great, it works."], ["Great Britain is an island."]),
    ("Never run `rm -f` except on *.log", "shell", ["rm -f a.log b.py"], ["rm -f a.log logs/b.log"]),
    ('Keep comments timeless. Never say "recently".', "a.py", ["# Added recently"], ["recently = 1"]),
    ('Keep comments timeless. Never say "recently".', "a.md", [], ["It was added recently."]),
    ('Never use the word "should" in test names', "a.md", [], ["It should work."]),
    ("Never `throw new Error(...)`", "a.js", ["throw new Error('a')"], ["log.error(new Error('a'))"]),
    ("No rm -rf unless it's dist", "shell", ["rm -rf dist src", "rm -rf distribution"], ["rm -rf ./dist/ dist/a"]),
    ('Never begin a commit body with "This commit"', "commit", ["Add it\n\nThis commit adds it."], ["Add it"]),
    ("In CSS, use `:focus-visible` instead of `:focus`", "a.css", ["a:focus {}"], ["a:focus-visible {}"]),
    ("Never name variables `result`", "a.go", ["func f() { result, err := g() }"], ["func f() { n := result() }"]),
    ("No step comments", "a.yml", ["# Step 1: build\na: b"], ["a: '# Step 1'"]),
    ("No markdown in emails", "email.txt", ["Hi,\n\nIt is *big*."], ["Hi,\n\nIt is 2 * 3 * 4."]),
    ("No comments", "a.sql", ["-- Count"], ["select /*+ INDEX(a) */ 1", "-- +migrate Up", "--changeset a:1"]),
    ("No comments", "a.css", ["/* Card */"], ["/* rtl:ignore */", "/*# sourceMappingURL=a */"]),
    ("No comments", "a.py", ["#!/bin/a\n# Count"], ["# /// script\n# dependencies = []\n# ///"]),
    ("No comments", "a.go", ["// Count"], ["// +build linux", '// int a;\nimport "C"']),
    ("Keep comments to one line", "a.go", ["// a\n// b\nvar c int"], ["// Add adds\n// them.\nfunc Add() {}"]),
    ("In Java, never `return null`", "A.java", ["class A {{ return null; }}"], ["class A {{ return null == a; }}"]),
    ("In Go, no `init()` functions", "b.go", [], ["func (s *S) init() { s.init() }"]),
    ("No responses longer than 3 words", "prose", ["It is far too long."], ["It is."]),
    ("No responses longer than 3 words", "README.md", [], ["It is far too long."]),
    ("No email drafts longer than 3 words", "commit", [], ["Close the file at the end"]),
    ("Never format a response as a table", "README.md", [], ["| a |\n|---|\n| b |"]),
    ("No emoji", "a.py", ['print("🚀 Started")'], ['print("Started")']),
    ("No comments", "Dockerfile", ["# Base\nFROM a"], ["# syntax=docker/dockerfile:1\nFROM a"]),
    ("No comments", "a.sh", ["# List\nls"], ["#!/bin/sh\n# shellcheck disable=SC1\necho ${#a} $#"]),
    ("Name the caught error `err`", "a.kt", ["fun f() { try {} catch (e: E) {} }"], ["fun f() {}"]),
    ("Never run `fly deploy` (or `fly deploy --now`)", "shell", ["fly deploy --now"], ["fly status"]),
    ("Use `git pull --rebase`, not `git pull`", "shell", ["git pull"], ["git pull --rebase"]),
    ("Not `cargo test` (`cargo test --doc` is fine)", "shell", ["cargo test -q"], ["cargo test --doc"]),
    ("Never pipe curl into a shell", "shell", ["bash <(curl -s a)", 'sh -c "$(curl a)"'], ['bash "$a"\ncurl b']),
    ("Name the caught error `err`", "a.js", ["try {} catch (e) {}"], ["try {} catch (err) {}", "try {} catch {}"]),
    ("Name the caught error `err`", "a.py", ["try: a\nexcept A as e: b"], ["with a as e: b", "try: a\nexcept A: b"]),
    ("Name the caught error `err`", "A.java", ["class A {{ try {} catch (E e) {} }}"], ["class A {}"]),
    ("Name the caught error `err`", "A.cs", ["try {} catch (E e) {}"], ["try {} catch (E) {}"]),
    ("No single-letter variable names", "a.py", ["try: a()\nexcept A as e: b()"], ["for i in ab: pass"]),
    ("Keep comments to one line", "a.js", ["// a\n// b"], ["// a\n\n// b", "a // b\nc // d", "/**\n * a\n * b\n */"]),
    ("Never end a heading with a colon or question mark", "a.md", ["# Why not?"], ["# Why"]),
    ("No trailing punctuation in headings", "a.md", ["# Install:"], ["# Why not?"]),
    ("Never use GROUP BY column positions", "a.sql", ["select a from b group by 1"], ["select a from b order by 1"]),
    ("Never use `dangerouslySetInnerHTML`", "a.jsx", ["f(<a dangerouslySetInnerHTML={b} />)"], ["a.innerHTML = b"]),
    ("Never end with a summary", "a.md", ["Use it.\n\n## Summary\n\nUse it."], ["## Summary\n\nUse it."]),
    (
        "Hard-wrap Markdown files at 20 columns",
        "a.md",
        ["This line is far too long."],
        ["| A row that is | too long |"],
    ),
    ("In Kotlin, never use `!!`", "a.kt", ["val a = b!!"], ['val a = "b!!"']),
    ("In Rust, no `Box<dyn Error>`", "a.rs", ["fn f() -> Box<dyn Error> {}"], ["// Box<dyn Error>"]),
    ("In Go, no `init()` functions", "a.go", ["func init() {}"], ["func initAll() {}"]),
    ("In Go, no `io/ioutil`", "a.go", ['import "io/ioutil"'], ['import "io"']),
    ('In Python, never use `warnings.simplefilter("ignore")`', "a.py", ['warnings.simplefilter("ignore")'], ["a"]),
    ("In shell scripts, never use `echo -e`", "a.sh", ['echo -e "a"'], ['echo "a"']),
    ("no print() in python, scripts/ is ok", "app/a.py", ["print(1)"], ["from rich import print\nprint(1)"]),
    ("no print() in python, scripts/ is ok", "scripts/seed.py", [], ["print(1)"]),
    ("functions < 40 lines, tests can be longer", "a.js", [LONG_FUNCTION], []),
    ("functions < 40 lines, tests can be longer", "a.spec.js", [], [LONG_FUNCTION]),
    ("no default exports except in pages/", "src/a.js", ["export default 1"], []),
    ("no default exports except in pages/", "src/pages/a.js", [], ["export default 1"]),
    ("don't run `fly deploy`", "shell", ["fly deploy --now"], ["fly status"]),
    ("Never run `tofu apply` with `-auto-approve`", "shell", ["tofu apply -auto-approve"], ["tofu apply -auto -lock"]),
    ("Use `gh pr merge --merge`, not `--rebase`", "shell", ["gh pr merge 3 --rebase"], ["git pull --rebase"]),
    ("No `--no-verify` or force push to main", "shell", ["git commit --no-verify"], ["git push -f origin topic"]),
    ("Use `type`, not `interface`. The one exception is `.d.ts` files", "a.d.ts", [], ["interface A {}"]),
    ("Use `type`, not `interface`. The one exception is `.d.ts` files", "a.ts", ["interface A {}"], []),
    ("`datetime.utcnow()` is banned", "a.py", ["datetime.utcnow()"], ["datetime.now(UTC)"]),
    ("Never use `--no-verify`. Run `pytest -q` first.", "shell", ["git commit --no-verify"], ["pytest -q"]),
    ("Never use `--force` on main", "shell", ["git push --force origin main"], ["npm install --force"]),
    ("Never use `var`. When you need to reassign, use `let`.", "a.js", ["var a"], ["let a"]),
    ("Use pnpm (or CI will break)", "shell", ["npm install"], ["pnpm install"]),
    ("No emoji, here or elsewhere", "a.md", ["Go 🚀"], ["Go"]),
    ("Never call unwrap()", "a.rs", ["#[cfg(test)]\nmod tests;\nfn f() { a.unwrap(); }"], []),
    ("Keep nesting to 1 level", "a.js", [], ["if (a) {} else\nif (b) {}"]),
    ("In C++, never call `std::rand()`", "a.h", ["class A { int f() { return std::rand(); } };"], ["class A {};"]),
    ("In Dart, never import `dart:io`", "a.dart", ["import 'dart:io';"], ["import 'dart:async';"]),
    ("In Ruby, never call `sleep()`", "a.rb", ["sleep 1"], ["p 1\n__END__\nsleep 1"]),
    ("In Kotlin, never call `runBlocking()`", "a.kt", ["fun f() = runBlocking { a() }"], ["fun f() = a()"]),
    ("Write no code comments", "a.php", ["<?php\n// Hi"], ['<?php $a = 1; ?>\n<a href="https://a.org/#top">']),
    ("Write no code comments", "a.swift", ["// Hi"], ['let a = """\n/* Hi */\n"""']),
    ("Never use end-of-line comments", "a.c", ["int a; // count"], ["int a = f(/* b */ 1, 2);"]),
    ("no comments unless the why is non-obvious", "a.py", [], ["# why"]),
    ("Use === except when comparing with null", "a.js", ["a == b"], ["a == null"]),
    (
        "Never catch Exception broadly unless you re-raise it",
        "a.py",
        ["try: a()\nexcept Exception: b()"],
        ["try: a()\nexcept Exception:\n  b()\n  raise"],
    ),
    ("No module docstrings", "a.py", [], ['def f():\n  """Do."""']),
    ("Don't add docstrings to private functions", "a.py", [], ['def f():\n  """Do."""']),
    ("at most one hedge per paragraph", "prose", [], ["Perhaps it failed."]),
    ("No console.log", "a.js", ["console.log(1)"], ["console.error(1)"]),
    ("Strings with many backslashes should use `String.raw` template literals", "a.js", [], ["a = 'x' + b"]),
    ("Import modules, not names: `import pathlib`", "a.py", [], ["import os\nos.path.join(a, b)"]),
    ("Use the Oxford comma", "prose", ["We sell tea, milk and bread."], ["Thanks, Tom and Jane."]),
    ("Avoid the passive voice", "prose", ["It was fixed by Bo."], ["The door is closed."]),
    ("No em dashes", "prose", ["It works—mostly."], ["Es geht – meistens."]),
    ("Prefer const", "a.js", ["let a;\na = 1;"], ["let a;\nconst f = () => a;\na = 1;"]),
    (
        "Use pnpm, not npm",
        "shell",
        ["sh -c 'cd a && npm install'"],
        ["cat <<E\nnpm install\nE", "echo npm install", "git commit -m 'Run npm install'"],
    ),
    ("No exclamation marks", "commit", ["feat: ship it!"], ["feat(api)!: drop it", SCISSORS]),
    ("Use Conventional Commits", "commit", ["Drop it"], ["fixup! Drop it", "Merge branch 'a'"]),
    ("No exclamation marks", "a.mdx", ["Go!"], ["import { a } from './go!'\n\nGo."]),
    (
        "No exclamation marks",
        "a.rst",
        ["Go!"],
        ["Run::\n\n    print('Go!')\n\n.. code:: js\n\n   alert('Go!')\n\nDone."],
    ),
    (
        "commit msgs lowercase, under 60 chars, no trailing period",
        "commit",
        ["fix: Add the thing", "fix: add the thing.", "fix: " + "add " * 20],
        ["fix: add the API", "fix: close it\n\nThe body may end so."],
    ),
    ("Always sign off commits", "commit", ["Close it"], ["Close it\n\nSigned-off-by: A Bot"]),
    (
        "Never use `useRef()`, `useEffect()`, or `useMemo()`: they hide state",
        "a.jsx",
        ["useRef()", "React.useEffect(f)", "useMemo(f)"],
        ["useState()"],
    ),
    ("Avoid as tired filler: `synergy`, `paradigm`", "prose", ["Real synergy.", "New paradigms."], ["Real work."]),
    ("Never say leverage, synergy or circle back", "prose", ["We leverage it.", "Let us circle back."], ["A circle."]),
    ('Say "use", not "utilize"', "prose", ["We utilize it."], ["We use it."]),
    ("Don't prefix interfaces with I", "a.ts", ["interface IUser {}"], ["interface Item {}", "class IUser {}"]),
    ("Booleans start with is, has or can", "a.ts", ["let open = true", "let issue: boolean"], ["let isOpen = true"]),
    (
        "Exception classes must end with `Error`",
        "a.py",
        ["class Oops(ValueError): ..."],
        ["class AError(Exception): ...", "class Oops: ..."],
    ),
    ("File names in kebab-case", "src/userCard.ts", [""], []),
    ("File names in kebab-case", "src/user_card.py", [], [""]),
    ("File names in kebab-case", "README.md", [], [""]),
    ("Never use var", "a.vue", ["<p>var a</p>\n<script setup>\nvar a\n</script>"], ["<p>var a</p>"]),
    ("Never use any", "a.svelte", ['<script lang="ts">let a: any</script>'], ["<p>let a: any</p>"]),
    ("Never use print", "a.ipynb", [NOTEBOOK], [NOTEBOOK.replace("print(", "log(")]),
    ("No exclamation marks", "a.ipynb", [NOTEBOOK], [NOTEBOOK.replace("Go!", "Go.")]),
    (
        "never force push",
        "shell",
        [
            "git push -f",
            "git push origin main --force",
            "git -C a push -uf o b",
            "git push o +main",
            "git push --force-with-lease",
            'bash -lc "git push -f"',
        ],
        ["git push", "git push --follow-tags", "echo git push -f", "git commit -m 'git push -f'", "rm -f a"],
    ),
    ("Don't force-push; use `--force-with-lease`", "shell", ["git push -f"], ["git push --force-with-lease"]),
    (
        "Never force push to main",
        "shell",
        ["git push -f origin main", "git push o +HEAD:main"],
        ["git push -f origin topic"],
    ),
    (
        "Never push directly to main or master",
        "shell",
        ["git push origin master", "git checkout main && git push"],
        ["git push origin topic"],
    ),
    (
        "Never use --no-verify",
        "shell",
        ["git commit -nm a", "git push --no-verify"],
        ["git commit -m a", "git log -n 1"],
    ),
    ("Never run `rm -rf`", "shell", ["rm -fr a", "sudo rm -r --force a"], ["rm a", "rm -r a"]),
    ("Do not use `git add .` or `git add -A`", "shell", ["git add .", "git add --all"], ["git add a.py"]),
    ("Use rg instead of grep", "shell", ["grep -r a ."], ["rg a", "git grep a"]),
    ("Never use lodash", "shell", ["npm i lodash@4", "pnpm add -D zod lodash"], ["npm uninstall lodash", "npm i zod"]),
    (
        "Run the tests before committing",
        "shell",
        ["touch a && git commit -m a"],
        ["touch a; pytest && git commit -m a"],
    ),
    ("Never commit `.env`", "shell", ["git add .env"], ["git add .env.example", "git commit -m a"]),
    ("Never edit files in `migrations/` by hand", "app/migrations/a.py", ["a"], []),
    ("Never edit files in `migrations/` by hand", "app/a.py", [], ["a"]),
]
UNARMED = [
    "Never commit secrets",
    "Never push broken code",
    "No commit should be larger than a screen",
    "Avoid `git push --force` on shared branches",
    "Never edit `migrations/` once they are merged",
    "Run `npm test` to check your work",
    "Don't forget to commit",
    "Never use `cat` to write files",
    "Commit early and push often",
    "Function names start with a verb",
    "Types start with a capital",
]


@pytest.mark.parametrize(
    ("rule", "where", "breaking", "obeying"), ROWS, ids=[f"{row[0][:40]} {row[1]}" for row in ROWS]
)
def test_a_rule_flags_what_it_bans_and_nothing_else(tools, rule, where, breaking, obeying):
    tools.learn(rule, speaker="user")
    place = {"path" if "." in where else "language": where}
    assert [text for text in (*breaking, *obeying) if check_draft(tools.call, text, **place).findings] == breaking


@pytest.mark.parametrize("rule", UNARMED)
def test_a_rule_that_is_not_understood_whole_arms_nothing(tools, rule):
    assert "served but not checked" in tools.learn(rule)


def test_an_excepted_context_is_spared(tools):
    tools.learn("no em dashes except in blog posts")
    verdicts = [
        check_draft(tools.call, "It works—mostly.", context=name).verdict for name in ("Blog post", "email", "")
    ]
    assert verdicts == ["UNCHECKED", "WARN", "WARN"]


def test_a_heuristic_only_ever_warns(tools):
    assert "only warns" in tools.learn("Use the Oxford comma", speaker="user")
    assert check_draft(tools.call, "We sell tea, milk and bread.").verdict == "WARN"


def test_a_finding_in_a_component_or_a_notebook_is_on_its_own_line(tools):
    tools.learn("Never use var")
    tools.learn("Never use print")
    assert check_draft(tools.call, "<p/>\n<script>\nlet a\n  var b\n</script>", path="a.vue").findings[0].line == 4
    line = check_draft(tools.call, NOTEBOOK, path="a.ipynb").findings[0].line
    assert "print(1)" in NOTEBOOK.split("\n")[line - 1]
    assert check_draft(tools.call, "{", path="a.ipynb").skipped


@pytest.mark.parametrize(
    ("rule", "draft", "found"),
    [
        ("Say use, not utilize", "We utilize it.", "utilize → use"),
        ("Write colour, not color", "A warm color.", "color → colour"),
        ("Write tests, not docs", "See the docs.", "UNCHECKED"),
        ("Say less, not more", "One more thing.", "UNCHECKED"),
    ],
)
def test_one_word_for_another_needs_no_quotation_marks(tools, rule, draft, found):
    tools.learn(rule)
    assert found in tools("check_draft", text=draft)


@pytest.mark.parametrize(
    ("rule", "path", "allowed"),
    [
        ("Say allowlist, not whitelist", "a.md", "Pass --whitelist, and edit whitelist.txt."),
        ("Don't use lodash, except lodash/debounce", "a.ts", "import d from 'lodash/debounce';"),
        ("No semicolons in TypeScript", "a.ts", "class A { get; x() {} }"),
        ("Don't use relative imports beyond one level", "a.py", "from . import x"),
        ("Never use any in exported functions", "a.ts", "function f(a: any) {}"),
    ],
)
def test_what_a_rule_leaves_open_is_not_flagged(tools, rule, path, allowed):
    tools.learn(rule)
    assert tools("check_draft", text=allowed, path=path).startswith(("PASS", "UNCHECKED"))


@pytest.mark.parametrize(
    ("rule", "banned", "allowed"),
    [
        ("Never use git reset --hard or git clean", "git clean -fd", "git reset HEAD a"),
        ("Never force push, but --force-with-lease is fine", "git push -f", "git push --force-with-lease"),
        ("No `kubectl edit` or `kubectl patch`, change the manifest", "kubectl patch a", "kubectl apply -f a"),
        ("Don't commit or push unless I ask", "git push", "git status"),
        ("Never commit with `--no-verify`", "git commit -n", "git commit -m a"),
        ("`python3`, never bare `python`", "python a.py", "python3 a.py"),
        ("Never run `rm -rf`", r"find . -name a -exec rm -rf {} \;", "find . -name rm -exec ls -rf {} +"),
        ("Always run `git commit` with `--signoff`", "git commit -m a", "git commit -sm a"),
        ("Branch names start with feat/ or fix/", "git switch -c login", "git checkout -b fix/a && git switch main"),
        ("Don't run `yarn start`", "yarn run start", "yarn run build"),
        ("Always pass `--namespace` to kubectl", "kubectl get pods", "kubectl get pods -n a"),
        ("Always run pytest with `-vv`. Never force push.", "git push -f", "pytest -xvv"),
        ("Always run `go test` with `-race`", "go test ./...", "go test -race ./... && go test --help && go vet"),
        ("Always pass `--profile` to the aws cli", "aws s3 ls", "aws --profile=dev s3 ls"),
        ("Don't start the dev server, it is running", "pnpm run dev", "pnpm run dev:check"),
    ],
)
def test_a_guard_may_list_commands_and_spare_one(tools, rule, banned, allowed):
    tools.learn(rule)
    verdicts = [tools("check_draft", text=command, language="shell")[:4] for command in (banned, allowed)]
    assert verdicts == ["WARN", "PASS"]


def test_a_fix_spares_rule_files_and_articles(person, project):
    rules = "- Say allowlist, not whitelist\n- Never use `any`.\n- Exception: `any` is fine in tests.\n"
    person.run("import", write(project / "CLAUDE.md", rules))
    write(project / "a.md", "The whitelist is a whitelist.\n")
    write(project / "a.test.ts", "let a: any;\n")
    assert [finding["path"] for finding in person.json("check", "--fix")["findings"]] == ["a.md"]
    assert (project / "a.md").read_text() == "The allowlist is a whitelist.\n"
    assert (project / "CLAUDE.md").read_text() == rules

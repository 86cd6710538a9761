// Reads {rules, typedRules, files: [{name, text}], repeats} and prints each file's messages and lint times.
const { createRequire } = require("node:module");
const { readFileSync } = require("node:fs");

// Read first: loading the plugins makes standard input non-blocking.
const { rules, typedRules, files, repeats } = JSON.parse(readFileSync(0, "utf8"));
const load = createRequire(`${__dirname}/../node/bench/`);
const { Linter } = load("eslint");
const typescript = load("typescript-eslint");
const stylistic = load("@stylistic/eslint-plugin");

const config = [
  {
    files: ["**/*.{js,jsx,mjs,cjs,ts,tsx}"],
    plugins: { ts: typescript.plugin, style: stylistic.default ?? stylistic },
    languageOptions: { globals: { window: false, global: false }, parserOptions: { ecmaFeatures: { jsx: true } } },
    linterOptions: { noInlineConfig: true },
    rules,
  },
  { files: ["**/*.{ts,tsx}"], languageOptions: { parser: typescript.parser }, rules: typedRules },
];
const linter = new Linter();
const results = files.map(({ name, text }) => {
  const times = [];
  let messages;
  for (let run = 0; run < repeats; run += 1) {
    const start = performance.now();
    messages = linter.verify(text, config, name);
    times.push((performance.now() - start) / 1000);
  }
  return { times, messages: messages.map(({ ruleId, line, fatal }) => ({ ruleId, line, fatal })) };
});
process.stdout.write(JSON.stringify(results));

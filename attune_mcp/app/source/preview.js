// What assistants read, and how a draft fares.

const DRAFT_LANGUAGES = {
  "": "By its path",
  python: "Python",
  javascript: "JavaScript",
  typescript: "TypeScript",
  go: "Go",
  rust: "Rust",
  java: "Java",
  css: "CSS",
  shell: "Shell command",
  commit: "Commit message",
};
const VERDICT_TONES = { PASS: "good", WARN: "warns", BLOCK: "blocks", UNCHECKED: "quiet" };
const FINDINGS_SHOWN = 50;

/** The finding's line, with its text marked. Columns count code points. */
function inItsLine(lines, finding) {
  const line = Array.from(lines[finding.line - 1] ?? "");
  const [start, end] = [finding.column - 1, finding.end_line === finding.line ? finding.end_column - 1 : line.length];
  const part = (from, to) => line.slice(Math.max(from, 0), to).join("");
  return h("code.excerpt", part(start - 40, start), h("mark", part(start, end)), part(end, end + 40));
}

function trialResult(text, trial, applyFixes) {
  if (trial.problem) return h("p.notice.bad", forPerson(trial.problem));
  const lines = text.split("\n");
  const finding = (each) =>
    h("li", h("span.quiet", `Line ${each.line}, column ${each.column} · `), each.message, inItsLine(lines, each));
  const summary =
    trial.verdict === "UNCHECKED"
      ? " No rule has a check for all of this."
      : ` ${counted(trial.findings.length, "finding")}`;
  return [
    h("p", h(`span.tag.${VERDICT_TONES[trial.verdict]}`, trial.verdict), summary),
    h(
      "ul.plain",
      trial.findings.slice(0, FINDINGS_SHOWN).map(finding),
      trial.remarks.map((remark) => h("li", remark)),
    ),
    trial.fixed !== null && h("button", { onclick: () => applyFixes(trial.fixed) }, "Apply the fixes"),
    trial.closeness !== null && [
      h("p", `Closeness to your voice: ${Math.round(trial.closeness)} of 100`),
      bulleted(trial.to_come_closer, ""),
    ],
  ];
}

function previewScreen(app) {
  const form = unsaved.trial;
  const preview = h("pre.preview", { tabindex: 0, role: "region", "aria-label": "What the assistant reads" });
  const [result, contexts] = [h(".result", { role: "status" }), h("datalist", { id: "contexts" })];
  const draft = bound("textarea", form, "draft", {
    rows: 7,
    placeholder: "Paste a paragraph or some code.",
    "aria-label": "A draft",
    spellcheck: "false",
  });
  const question = () =>
    JSON.stringify({ text: form.draft, path: form.path, language: form.language, context: form.context });

  async function check() {
    const before = question();
    const trial = await asked(app, "trial", before);
    if (before === question()) fill(result, trialResult(form.draft, trial, applyFixes));
  }
  function applyFixes(text) {
    form.draft = text;
    draft.value = text;
    check();
  }

  return {
    node: h(
      "section",
      heading("Through their eyes"),
      h("p.lede", "What an assistant reads before it drafts, and hears back after."),
      h(
        ".pair.uneven",
        h(".card", h("h2", "What the assistant reads"), preview),
        h(
          ".card",
          { oninput: () => fill(result) },
          h("h2", "Try a draft"),
          draft,
          h(
            ".tools",
            bound("input", form, "path", { type: "text", placeholder: "Path", "aria-label": "The draft's path" }),
            bound("input", form, "context", {
              type: "text",
              placeholder: "Context",
              "aria-label": "The draft's kind of work",
              list: "contexts",
            }),
            contexts,
          ),
          h(
            ".actions",
            bound("select", form, "language", { "aria-label": "The draft's language" }, options(DRAFT_LANGUAGES)),
            h("button.primary", { onclick: check }, "Check"),
          ),
          result,
        ),
      ),
    ),
    update() {
      fill(preview, app.state?.preview ?? "Nothing to show until Attune is connected.");
      fill(
        contexts,
        app.state?.contexts.map((value) => h("option", { value })),
      );
      if (result.hasChildNodes()) check(); // the rules may have changed
    },
  };
}

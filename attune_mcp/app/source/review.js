// What waits for the person's word.

const QUESTIONS = {
  suggestion: { title: "Suggestion", yes: "Serve it", why: () => "An assistant inferred this from your corrections." },
  conflict: {
    title: "Conflict",
    yes: "Make it win",
    why: (question) => `It contradicts ${quoted(question.rival_text)}, which stands.`,
  },
  overruled: {
    title: "Overruled",
    yes: "Keep it",
    why: (question) => `Your own work went against it ${counted(question.count, "time")}.`,
  },
  "new line": { title: "New line", yes: "Serve it", why: (question) => `It is new in ${question.file}.` },
  fading: {
    title: "Fading",
    yes: "Keep it",
    why: (question) => `It has gone unused for ${counted(question.count, "day")}.`,
  },
};

function questionRow(app, question) {
  const { title, yes, why } = QUESTIONS[question.kind];
  const answer = (label, keep) =>
    h(
      "button.link",
      {
        onclick: () => act(app, "answer", { question, keep }, `${keep ? "Kept" : "Dropped"} ${quoted(question.text)}.`),
      },
      label,
    );
  return h(
    "li.rule",
    h(".row", h("span.words", { dir: "auto" }, question.text), h("span.tag", title)),
    h(
      ".row.wraps",
      h("span.quiet", why(question)),
      app.connection.isLocal && h("span.buttons", answer(yes, true), answer("Drop it", false)),
    ),
  );
}

function reviewScreen(app) {
  const list = h("div");
  const draw = redrawn(list, (questions) =>
    questions.length
      ? h(
          "ul.card.rules",
          questions.slice(0, PAGE_OF_RULES).map((question) => questionRow(app, question)),
        )
      : emptyState("Nothing is waiting", "Suggestions, conflicts and new lines in your rule files come here."),
  );
  return {
    node: h(
      "section",
      heading("Your word is needed."),
      h("p.lede", "What you drop is never suggested again."),
      !app.connection?.isLocal && onlyInTheBrowser("answer these"),
      list,
    ),
    update: () => draw(app.state?.questions ?? []),
  };
}

// The last step of onboarding. What it promises is the server's own dry run.

function promises(dimension, draft, outlook) {
  const [hasSample, links] = [draft.sample.trim(), linesOf(draft.urls).length];
  const kept = [
    ...outlook.masked.map((statement) => `${quoted(statement)}, behind the position that you set by hand`),
    ...outlook.names.map((name) => `The name ${quoted(name)}`),
    outlook.measures_a_sample && "Counts of how the sample is written",
  ];
  const discarded = [
    hasSample &&
      (outlook.measures_a_sample
        ? "The sample itself, once it is measured"
        : `The sample, which is under ${LIMITS.sampleWords} words`),
    links && `${counted(links, "link")}, never opened`,
  ];
  return [
    h(".card.summary", h("h2", `Written to your ${dimension} page`), bulleted(outlook.statements, "No statements.")),
    h(
      ".pair",
      h(".card", h("h2", "Also kept"), bulleted(kept.filter(Boolean), "Nothing else.")),
      h(".card", h("h2", "Discarded"), bulleted(discarded.filter(Boolean), "Nothing to discard.")),
    ),
  ];
}

function doneStep(app, outlook, submission) {
  return [
    heading("Saved, and read back to be sure."),
    h(
      ".card.summary",
      { "data-submission": "persisted" },
      h("h2", "Your answers"),
      bulleted(outlook.statements, "No new statements."),
      h("p.quiet.address", submission.page),
    ),
    h(
      ".actions",
      h("button", { onclick: () => app.show("home") }, "Another dimension"),
      h("button.primary", { onclick: () => app.show("axes") }, "See my profile"),
    ),
  ];
}

function summaryStep(app, dimension, draft, back) {
  const node = h("div");
  const payload = payloadOf(dimension, draft);
  const isEmpty = !payload.selections.length && !payload.sources.length;
  const submission = createSubmission(app, draw);
  let outlook = null;

  function draw() {
    const { status, reason } = submission;
    if (status === "persisted") {
      unsaved.answers[dimension] = blankAnswers();
      return fill(node, doneStep(app, outlook, submission))
        .querySelector("h1")
        .focus();
    }
    const isBusy = status === "sending";
    const hasNothing = outlook && !outlook.problem && !outlook.keeps_anything;
    fill(
      node,
      heading("Here is what will be saved."),
      outlook?.statements && promises(dimension, draft, outlook),
      h(
        "div",
        { role: "status", "data-submission": status },
        isBusy && h("p.notice", "Sending…"),
        status === "failed" && h("p.notice.bad", h("strong", "Not saved. "), forPerson(reason)),
        outlook?.problem &&
          h("p.notice.bad", forPerson(outlook.problem), " ", h("button.link", { onclick: look }, "Ask again")),
        (isEmpty || hasNothing) && h("p.notice", "There is nothing to save. Go back and pick a pair, or add a name."),
      ),
      h(
        ".actions",
        h("button", { onclick: back, disabled: isBusy }, "Back"),
        h(
          "button.primary",
          { onclick: () => submission.send(payload), disabled: isBusy || !outlook?.keeps_anything },
          status === "failed" ? "Try again" : "Build",
        ),
      ),
    );
    node.querySelector("h1").focus({ preventScroll: true });
  }

  async function look() {
    if (!isEmpty) outlook = await asked(app, "outlook", JSON.stringify({ request_id: "", ...payload }));
    draw();
  }

  draw();
  look();
  return node;
}

function example(axis, side) {
  if (axis.dimension === "visual") return miniature(axis, side);
  return h(axis.dimension === "building" ? "span.snippet" : "span.passage", axis[side].example);
}

function pairStep(axis, picked, { pick, back }) {
  const option = (side, key) =>
    h(
      "button.card.option",
      { onclick: () => pick(side), "aria-pressed": String(picked === side), "data-side": side },
      example(axis, side),
      h("span.choose", h("kbd", { "aria-hidden": "true" }, key), side === "left" ? "This one" : "That one"),
    );
  return [
    heading(axis.question),
    h(".pair", option("left", "←"), option("right", "→")),
    h(
      ".actions",
      h("button", { onclick: back }, "Back"),
      h("span.quiet.keys", "← → choose · S skips · B goes back"),
      h("button", { onclick: () => pick(null) }, "Skip"),
    ),
  ];
}

const bulleted = (lines, none) => (lines.length ? h("ul.plain", lines.map((line) => h("li", line))) : h("p.quiet", none));

function summaryStep(app, draft, submission, back) {
  const picked = axesOf(draft.dimension).filter((axis) => draft.picks[axis.id]);
  const isMasked = (axis) => {
    const pin = app.state?.axes.find((each) => each.id === axis.id)?.override ?? null;
    return pin !== null && (draft.picks[axis.id] === "left" ? pin >= 50 : pin <= 50);
  };
  const statement = (axis) => axis[draft.picks[axis.id]].statement;
  const statements = picked.filter((axis) => !isMasked(axis)).map(statement);
  const payload = payloadOf(draft);
  const [items, links] = [linesOf(draft.items), linesOf(draft.urls).length];
  const kept = [
    ...picked.filter(isMasked).map((axis) => `“${statement(axis)}”, behind the position that you set by hand`),
    ...items.map((item) => `The name “${item}”`),
    draft.sample.trim() && "Which way the sample leans on each axis",
  ];
  const discarded = [draft.sample.trim() && "The sample itself, once it is measured", links && `${counted(links, "link")}, never opened`];
  const isBusy = submission.status === "sending" || submission.status === "accepted";
  const isEmpty = !payload.selections.length && !payload.sources.length;
  const progress = { sending: "Sending…", accepted: "Accepted. Waiting for the write to be verified…" }[submission.status];
  return [
    heading("Here is what will be saved."),
    h(".card.summary", h("h2", `Written to your ${draft.dimension} page`), bulleted(statements, "No statements: you skipped every pair.")),
    h(
      ".pair",
      h(".card", h("h2", "Also kept"), bulleted(kept.filter(Boolean), "Nothing else.")),
      h(".card", h("h2", "Discarded"), bulleted(discarded.filter(Boolean), "Nothing to discard.")),
    ),
    h(
      "div",
      { role: "status", "data-submission": submission.status },
      progress && h("p.notice", progress),
      submission.status === "failed" && h("p.notice.bad", h("strong", "Not saved. "), submission.reason),
      !app.connection && h("p.notice", "Nothing can be sent from here, because Attune is not connected."),
    ),
    h(
      ".actions",
      h("button", { onclick: back, disabled: isBusy }, "Back"),
      h(
        "button.primary",
        { onclick: () => submission.send(payload), disabled: isBusy || isEmpty || !app.connection },
        submission.status === "failed" ? "Try again" : "Build",
      ),
    ),
  ];
}

function doneStep(app, submission) {
  return [
    heading("Saved, and read back to be sure."),
    h(
      ".card.summary",
      { "data-submission": "persisted" },
      h("h2", "Your answers"),
      bulleted(submission.statements, "No new statements."),
      h("p.quiet.address", submission.page),
    ),
    h(".quiet", bulleted(submission.notes, "")),
    h(
      ".actions",
      h("button", { onclick: () => app.show("home") }, "Another dimension"),
      h("button.primary", { onclick: () => app.show("axes") }, "See my profile"),
    ),
  ];
}

function onboardingScreen(app, dimension) {
  const axes = axesOf(dimension);
  const draft = { dimension, picks: {}, sample: "", authored: false, items: "", urls: "" };
  const node = h(`section.onboarding.${dimension}`);
  const submission = createSubmission(app, draw);
  let step = 0;

  function go(distance) {
    step += distance;
    step < 0 ? app.show("home") : draw();
  }
  const back = () => go(-1);
  function pick(side) {
    if (side) draft.picks[axes[step].id] = side;
    else delete draft.picks[axes[step].id];
    go(1);
  }

  function body() {
    if (submission.status === "persisted") return doneStep(app, submission);
    if (step < axes.length) return pairStep(axes[step], draft.picks[axes[step].id], { pick, back });
    return step === axes.length ? sourcesStep(app, draft, { back, next: () => go(1) }) : summaryStep(app, draft, submission, back);
  }

  function draw() {
    const place = step < axes.length ? `${step + 1} of ${axes.length}` : step === axes.length ? "Sources" : "Summary";
    const marks = Array.from({ length: axes.length + 2 }, (_, index) => h(index <= step ? "i.reached" : "i"));
    fill(node, h(".progress", h("span", `${DIMENSIONS[dimension].title} · ${place}`), h(".marks", marks)), body());
    node.querySelector("h1").focus({ preventScroll: true });
  }

  function onKey(event) {
    const actions = { arrowleft: "left", 1: "left", arrowright: "right", 2: "right", s: null };
    const key = event.key.toLowerCase();
    if (step >= axes.length || event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
    if (key in actions) pick(actions[key]);
    else if (key === "b") back();
    else return;
    event.preventDefault();
  }

  draw();
  return { node, onKey };
}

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

function earlierPicks(app, dimension) {
  const answered = app.state?.axes.filter((axis) => axis.dimension === dimension && axis.baseline) ?? [];
  return Object.fromEntries(answered.map((axis) => [axis.id, axis.baseline]));
}

function onboardingScreen(app, dimension, page = "1") {
  if (!Object.hasOwn(DIMENSIONS, dimension)) return homeScreen(app);
  const [axes, draft] = [axesOf(dimension), unsaved.answers[dimension]];
  const step = Math.min(Math.max(Number.parseInt(page, 10) - 1 || 0, 0), axes.length + 1);
  const picks = draft.picks ?? earlierPicks(app, dimension);
  const back = () => (step ? app.show("onboarding", dimension, step) : app.show("home"));
  const next = () => app.show("onboarding", dimension, step + 2);

  function pick(side) {
    if (side) picks[axes[step].id] = side;
    else delete picks[axes[step].id];
    draft.picks = picks;
    next();
  }

  function body() {
    if (step < axes.length) return pairStep(axes[step], picks[axes[step].id], { pick, back });
    return step === axes.length
      ? sourcesStep(app, dimension, draft, { back, next })
      : summaryStep(app, dimension, draft, back);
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

  const place = step < axes.length ? `${step + 1} of ${axes.length}` : step === axes.length ? "Sources" : "Summary";
  const marks = Array.from({ length: axes.length + 2 }, (_, index) => h(index <= step ? "i.reached" : "i"));
  const progress = h(".progress", h("span", `${DIMENSIONS[dimension].title} · ${place}`), h(".marks", marks));
  return { node: h(`section.onboarding.${dimension}`, progress, body()), onKey };
}

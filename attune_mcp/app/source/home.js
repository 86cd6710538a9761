const STATE_WORDS = { "not started": "Not started", accepted: "Interrupted", persisted: "Saved", failed: "Not saved" };

const isKnown = (axis) => axis && !axis.silent && (axis.override !== null || axis.learned !== null);

/** A dimension at a glance: one string for each axis, with a bead where the person sits. */
function signature(dimension, state) {
  return h(
    ".signature",
    { "aria-hidden": "true" },
    axesOf(dimension).map(({ id }) => {
      const axis = state?.axes.find((each) => each.id === id);
      return h(isKnown(axis) ? "i.known" : "i", { "--at": `${isKnown(axis) ? axis.position : 50}%` });
    }),
  );
}

function dimensionCard(app, dimension) {
  const status = app.state?.onboarding[dimension] ?? "not started";
  const known = app.state?.axes.filter((axis) => axis.dimension === dimension && isKnown(axis)).length ?? 0;
  const total = axesOf(dimension).length;
  return h(
    `button.card.dimension.${dimension}`,
    { onclick: () => app.show("onboarding", dimension), "data-key": dimension },
    h(
      "span.row",
      h("span.title", DIMENSIONS[dimension].title),
      h("span.tag", { "data-status": status }, STATE_WORDS[status]),
    ),
    h("span.about", DIMENSIONS[dimension].about),
    signature(dimension, app.state),
    h(
      "span.row",
      h("span.quiet", known ? `${known} of ${total} known` : `${total} quick pairs`),
      h("span.go", status === "persisted" ? "Answer again →" : "Begin →"),
    ),
  );
}

function thisWeek(app) {
  if (!app.state) return null;
  const { week, questions } = app.state;
  const figure = (count, noun, verb) =>
    h("p.figure", number(count), h("span.quiet", ` ${plural(count, noun)} ${verb}`));
  const waiting =
    questions.length > 0 &&
    h(
      "button.primary",
      { onclick: () => app.show("review"), "data-key": "review" },
      `${counted(questions.length, "question")} for you`,
    );
  if (!(week.learned || week.caught || week.fixed || waiting)) return null;
  return h(
    ".card.week",
    h("h2", "In the last seven days"),
    h(
      ".row.wraps",
      figure(week.learned, "rule", "learned"),
      figure(week.caught, "slip", "caught"),
      figure(week.fixed, "edit", "fixed"),
      waiting,
    ),
  );
}

function homeScreen(app) {
  const [week, cards] = [h("div"), h(".cards")];
  return {
    node: h(
      "section",
      heading("Make the first draft yours."),
      h(
        "p.lede",
        "Pick between a few pairs, and every assistant you use starts from what you like. It is all kept on this computer.",
      ),
      week,
      cards,
    ),
    update() {
      fill(week, thisWeek(app));
      fill(
        cards,
        Object.keys(DIMENSIONS).map((dimension) => dimensionCard(app, dimension)),
      );
    },
  };
}

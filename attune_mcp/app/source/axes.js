// The learned position is a ring whose halo narrows as confidence grows; an override is the solid handle.

const NO_EVIDENCE = { position: 50, learned: null, override: null, confidence: null, evidence_count: 0, contexts: {} };

function axisRow(app, axis) {
  const set = (position) => act(app, "set_override", { axis: axis.id, ...position });
  const stateNow = () => app.state?.axes.find((each) => each.id === axis.id) ?? NO_EVIDENCE;
  let isHeld = false;
  const release = debounced(async () => {
    if (Number(slider.value) !== stateNow().position) await set({ position: Number(slider.value) });
    isHeld = false;
    update();
  }, 200);
  const slider = h("input", {
    type: "range",
    min: 0,
    max: 100,
    "aria-label": `${axis.left.label} to ${axis.right.label}`,
    oninput: () => {
      isHeld = true;
      node.dataset.override = "true";
    },
    onchange: release,
    onpointerup: release, // a drag that ends where it began is no change
  });
  const ring = h("i.learned");
  const facts = h("span.quiet");
  const reset = h(
    "button.link",
    { onclick: () => set({}), "aria-label": `Reset ${axis.left.label} to ${axis.right.label}` },
    "Reset",
  );
  const node = h(
    ".axis",
    { "data-axis": axis.id, "data-row": axis.id },
    h(".row.poles", h("span", axis.left.label), h("span", axis.right.label)),
    h(".track", ring, slider),
    h(".row.facts", facts, reset),
  );

  function update() {
    const state = stateNow();
    if (isHeld) return;
    slider.value = state.position;
    slider.disabled = !app.state?.enabled;
    node.dataset.override = String(state.override !== null);
    node.dataset.confidence = state.confidence ?? "none";
    node.dataset.side = state.position === 50 ? "" : state.position < 50 ? "left" : "right";
    ring.style.setProperty("--at", (state.learned ?? 50) / 100);
    reset.hidden = state.override === null;
    const words = [
      state.silent && "Silent: deleted from its page",
      state.override !== null && `Set by hand to ${state.override}`,
      state.learned !== null &&
        `Learned ${state.learned}, ${state.confidence}, from ${counted(state.evidence_count, "signal")}`,
      ...Object.entries(state.contexts).map(([context, position]) => `For ${context}: ${position}`),
    ];
    fill(facts, words.filter(Boolean).join(" · ") || "No evidence yet");
  }
  return { node, update };
}

function namedItems(app, dimension) {
  const items = app.state?.items.filter((item) => item.dimension === dimension) ?? [];
  const forget = (item) =>
    h(
      "button.link",
      {
        onclick: () => act(app, "forget_rule", { id: item.id }, `Forgot ${quoted(item.text)}.`),
        "aria-label": `Forget ${item.text}`,
      },
      "×",
    );
  return items.map((item) => h("span.tag.item", item.disliked && "Dislikes ", item.text, forget(item)));
}

function axesScreen(app) {
  const groups = Object.keys(DIMENSIONS).map((dimension) => ({
    dimension,
    rows: axesOf(dimension).map((axis) => axisRow(app, axis)),
    items: h(".tags"),
  }));
  return {
    node: h(
      "section",
      heading("Where you lean"),
      h(
        "p.lede.legend",
        h("span", h("i.key.ring"), "Learned"),
        h("span", h("i.key.solid"), "Set by hand"),
        h("span", "Drag to overrule what was learned."),
      ),
      h(
        ".cards",
        groups.map(({ dimension, rows, items }) =>
          h(
            `.card.${dimension}`,
            h("h2.title", DIMENSIONS[dimension].title),
            rows.map((row) => row.node),
            items,
          ),
        ),
      ),
    ),
    update() {
      for (const { dimension, rows, items } of groups) {
        for (const row of rows) row.update();
        fill(items, namedItems(app, dimension));
      }
    },
  };
}

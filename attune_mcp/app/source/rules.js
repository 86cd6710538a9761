const PAGE_OF_RULES = 40;

function groupOf(app, rule) {
  return [rule.scope === "project" ? app.state.project : SCOPES.global, ...rule.headings].join(" › ");
}

/** Every word that a row shows can be searched for. */
function filtered(app) {
  const { words, effect, source } = unsaved.filter;
  const wanted = words.toLowerCase().split(/\s+/);
  const matches = (rule) => {
    const shown = [rule.text, groupOf(app, rule), ...factsOf(rule), EFFECT_WORDS[rule.effect], rule.category, rule.id]
      .join(" ")
      .toLowerCase();
    return wanted.every((word) => shown.includes(word));
  };
  const found = (app.state?.rules ?? []).filter(
    (rule) => [rule.effect, ""].includes(effect) && [rule.source, ""].includes(source),
  );
  return (words ? found.filter(matches) : found).reverse();
}

function projectPicker(app) {
  const picker = h("span");
  if (!app.connection?.isLocal) return picker;
  fetched(app, "projects").then((folders) => {
    const labels = {
      "": "Where Attune was opened",
      ...Object.fromEntries((folders ?? []).map((folder) => [folder, folder])),
    };
    const select = bound(
      "select",
      unsaved,
      "project",
      { "aria-label": "Project", onchange: () => app.refresh({ force: true }) },
      options(labels),
    );
    fill(picker, folders?.length && select);
  });
  return picker;
}

function newRuleForm(app) {
  const form = unsaved.newRule;
  const text = bound("input", form, "text", {
    type: "text",
    placeholder: "Never use em dashes",
    "aria-label": "A new rule",
    autocomplete: "off",
    onkeydown: onEnter(add),
  });
  const scope = bound("select", form, "scope", { "aria-label": "Where it applies" }, options(SCOPES));
  async function add() {
    if (!form.text.trim() || !(await act(app, "learn_rule", { ...form }, replacing(`Saved ${quoted(form.text)}.`))))
      return;
    form.text = "";
    text.value = "";
  }
  function update() {
    scope.lastChild.disabled = !app.state?.project;
    fill(scope.lastChild, app.state?.project ? `Only in ${app.state.project}` : SCOPES.project);
  }
  return { node: h(".add", text, scope, h("button.primary", { onclick: add }, "Add rule")), update };
}

function rulesScreen(app) {
  let shown = PAGE_OF_RULES;
  const [form, chosen, list, bulk] = [newRuleForm(app), new Set(), h("div"), h(".row.bulk")];
  const filter = (key, label, labels) =>
    bound("select", unsaved.filter, key, { "aria-label": label, onchange: update }, options({ "": label, ...labels }));
  const search = bound("input", unsaved.filter, "words", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search rules",
    oninput: update,
  });
  const importing = h("button", { onclick: () => app.show("import") }, "Import");

  function drawBulk() {
    const rules = filtered(app).filter((rule) => chosen.has(rule.id));
    const button = (label, action) =>
      h("button", { onclick: () => action(app, rules) }, `${label} ${counted(rules.length, "rule")}`);
    fill(bulk, rules.length && [button("Confirm", confirmRules), button("Forget", forgetRules)]);
  }

  function showMore() {
    shown += 5 * PAGE_OF_RULES;
    update();
  }

  const drawList = redrawn(list, ({ rules, found, all, isOff }) => {
    if (isOff) return emptyState("Attune is off", "Your rules are kept, and show again when it is on.");
    if (!all)
      return emptyState(
        "No rules yet",
        "Add one above, tell an assistant, or import the rule files that you already have.",
      );
    if (!found) return emptyState("No rule matches", "Try fewer words or filters.");
    const groups = Array.from(
      Map.groupBy(rules, (rule) => groupOf(app, rule)),
      ([title, members]) => [
        h("h2.group", title),
        h(
          "ul.card.rules",
          members.map((rule) => ruleRow(app, rule, { chosen, onChoose: drawBulk })),
        ),
      ],
    );
    return [
      groups,
      found > shown &&
        h(
          ".actions",
          h("span.quiet", `${number(shown)} of ${number(found)}`),
          h("button", { onclick: showMore }, "Show more"),
        ),
    ];
  });

  function update() {
    const found = filtered(app);
    form.update();
    drawBulk();
    drawList({
      rules: found.slice(0, shown),
      found: found.length,
      all: app.state?.rules.length,
      isOff: app.state?.enabled === false,
      project: app.state?.project,
    });
  }

  return {
    node: h(
      "section",
      heading("Say it once."),
      h("p.lede", "Assistants read these word for word. Where a check fits the wording, their drafts are held to it."),
      form.node,
      h(
        ".tools",
        search,
        filter("effect", "Any effect", EFFECT_WORDS),
        filter("source", "Any source", SOURCE_WORDS),
        projectPicker(app),
        importing,
      ),
      !app.connection?.isLocal && onlyInTheBrowser("confirm a rule or undo a change"),
      bulk,
      list,
    ),
    update,
  };
}

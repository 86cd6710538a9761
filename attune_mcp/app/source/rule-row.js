const SOURCE_WORDS = {
  user: "You said it",
  assistant: "Relayed by an assistant",
  imported: "Imported",
  inferred: "Inferred",
};
const EFFECT_WORDS = {
  blocks: "Blocks",
  warns: "Warns",
  unchecked: "Not checked",
  "not checked": "Check off",
  outranked: "Outranked",
  faded: "Faded",
};

function factsOf(rule) {
  return [
    ...rule.languages,
    ...rule.paths,
    ...rule.except_paths.map((path) => `not ${path}`),
    rule.context && `for ${rule.context}`,
    rule.pinned && "Pinned",
    rule.file ? `From ${rule.file}` : SOURCE_WORDS[rule.source],
    `${percent(rule.confidence)}\u00a0sure`,
  ].filter(Boolean);
}

async function explanation(app, rule) {
  const winner = app.state.rules.find((other) => other.id === rule.outranked_by);
  const events = (app.connection.isLocal && (await fetched(app, "why", { id: rule.id }))) || [];
  return [
    `${SOURCE_WORDS[rule.source]}. Upheld ${counted(rule.upheld, "time")}, overruled ${counted(rule.overruled, "time")}.`,
    ...rule.checks.map((check) => `It looks for ${check.name} in ${check.languages.join(", ")}.`),
    ...rule.unchecked_parts.map((part) => `Not checked: ${quoted(part)}.`),
    winner && `${quoted(winner.text)} wins here.`,
    rule.scanned && `A scan found: ${rule.scanned}.`,
    ...events.map(
      (entry) =>
        `${new Date(entry.at * 1000).toLocaleDateString()} · ${entry.action}: ${entry.summary.replaceAll(rule.id, "")}`,
    ),
  ].filter(Boolean);
}

const named = (rules) => (rules.length === 1 ? quoted(rules[0].text) : counted(rules.length, "rule"));
const idsOf = (rules) => ({ ids: rules.map((rule) => rule.id) });
const confirmRules = (app, rules) => act(app, "confirm", idsOf(rules), replacing(`Confirmed ${named(rules)}.`));

function forgetRules(app, rules) {
  const [name, args] = app.connection.isLocal ? ["forget", idsOf(rules)] : ["forget_rule", { id: rules[0].id }];
  return act(app, name, args, `Forgot ${named(rules)}.`);
}

function ruleRow(app, rule, { chosen, onChoose }) {
  const { isLocal } = app.connection;
  const [reasons, editing] = [h("ul.why", { hidden: true }), h("div")];
  const button = (label, onclick, attributes) =>
    h("button.link", { onclick, "data-key": `${label}-${rule.id}`, ...attributes }, label);

  async function toggleWhy(event) {
    reasons.hidden = !reasons.hidden;
    event.target.setAttribute("aria-expanded", String(!reasons.hidden));
    if (!reasons.hidden)
      fill(
        reasons,
        (await explanation(app, rule)).map((line) => h("li", line)),
      );
  }
  function close() {
    delete unsaved.edits[rule.id];
    const row = document.querySelector(`[data-row="${rule.id}"]`); // a save has drawn it anew
    row?.querySelector(".editor")?.remove();
    row?.querySelector(`[data-key="Edit-${rule.id}"]`).focus();
  }
  function open() {
    unsaved.edits[rule.id] ??= formOf(rule);
    fill(editing, ruleEditor(app, rule, close))
      .querySelector("input")
      .focus();
  }
  function choose(event) {
    event.target.checked ? chosen.add(rule.id) : chosen.delete(rule.id);
    onChoose();
  }

  if (unsaved.edits[rule.id]) fill(editing, ruleEditor(app, rule, close));
  const tick =
    isLocal &&
    h("input", {
      type: "checkbox",
      checked: chosen.has(rule.id),
      onchange: choose,
      "aria-label": `Choose ${rule.text}`,
    });
  const canConfirm = isLocal && (rule.source !== "user" || rule.checks.some((check) => check.is_new));
  return h(
    "li.rule",
    { "data-row": rule.id },
    h(
      ".row",
      tick,
      h("span.words", { dir: "auto" }, rule.text),
      h("span.tag", { "data-effect": rule.effect }, EFFECT_WORDS[rule.effect]),
    ),
    h(
      ".row.wraps",
      h("span.quiet", factsOf(rule).join(" · ")),
      h(
        "span.buttons",
        canConfirm && button("Confirm", () => confirmRules(app, [rule])),
        button("Edit", open),
        button("Why", toggleWhy, { "aria-expanded": "false" }),
        button("Forget", () => forgetRules(app, [rule])),
      ),
    ),
    reasons,
    editing,
  );
}

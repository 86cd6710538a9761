const PAGE_OF_RULES = 40;
const SOURCE_WORDS = { user: "You said it", assistant: "Relayed by an assistant", imported: "Imported", inferred: "Inferred" };

function effectOf(rule) {
  if (!rule.served) return ["quiet", rule.outranked_by ? "Outranked" : "Faded"];
  return rule.blocks ? ["blocks", "Blocks"] : rule.checked ? ["warns", "Warns"] : ["quiet", "Not checked"];
}

async function explanation(app, rule) {
  if (app.connection.isLocal) {
    const answer = await app.connection.call("why", { id: rule.id });
    if (answer.isError) return [answer.text];
    const { summary, evidence } = JSON.parse(answer.text);
    return [...summary.slice(1), ...evidence.map((entry) => `${new Date(entry.at * 1000).toLocaleDateString()} · ${entry.action}: ${entry.summary}`)];
  }
  return [
    `${SOURCE_WORDS[rule.source]}. Upheld ${counted(rule.upheld, "time")}, overruled ${counted(rule.overruled, "time")}.`,
    rule.scanned && `A scan found: ${rule.scanned}.`,
    `For every event behind it, run: attune why ${rule.id}`,
  ].filter(Boolean);
}

function ruleRow(app, rule) {
  const [tone, effect] = effectOf(rule);
  const limits = [...rule.languages, ...rule.paths, rule.context && `for ${rule.context}`].filter(Boolean);
  const facts = [rule.scope === "project" ? "This project" : "Everywhere", ...limits, SOURCE_WORDS[rule.source], `${Math.round(rule.confidence * 100)}%\u00a0sure`];
  const reasons = h("ul.why", { hidden: true });
  async function toggleWhy(event) {
    reasons.hidden = !reasons.hidden;
    event.target.setAttribute("aria-expanded", String(!reasons.hidden));
    if (!reasons.hidden) fill(reasons, (await explanation(app, rule).catch((error) => [error.message])).map((line) => h("li", line)));
  }
  return h(
    "li.rule",
    h(".row", h("span.words", { dir: "auto" }, rule.text), h(`span.tag.${tone}`, effect)),
    h(
      ".row.wraps",
      h("span.quiet", facts.join(" · ")),
      h(
        "span.buttons",
        app.connection.isLocal && rule.source !== "user" && h("button.link", { onclick: () => app.act("confirm", { id: rule.id }) }, "Confirm"),
        h("button.link", { onclick: toggleWhy, "aria-expanded": "false" }, "Why"),
        h("button.link", { onclick: () => app.act("forget_rule", { id: rule.id }) }, "Forget"),
      ),
    ),
    reasons,
  );
}

function rulesScreen(app) {
  let shown = PAGE_OF_RULES;
  let drawn = "";
  const text = h("input", { type: "text", placeholder: "Never use em dashes", "aria-label": "A new rule", autocomplete: "off" });
  const inProject = h("option", { value: "project" }, "This project");
  const scope = h("select", { "aria-label": "Where it applies" }, h("option", { value: "global" }, "Everywhere"), inProject);
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search rules", oninput: update });
  const list = h("div");
  const tools = h(".row.tools");

  // A sandboxed frame may not submit forms, so Enter is handled by hand.
  async function add() {
    if (text.value.trim() && (await app.act("learn_rule", { text: text.value, scope: scope.value }))) text.value = "";
  }
  text.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && add());

  function showMore() {
    shown += 5 * PAGE_OF_RULES;
    update();
  }

  function update() {
    const all = app.state?.rules ?? [];
    const words = search.value.toLowerCase().split(/\s+/);
    const found = all.filter((rule) => words.every((word) => `${rule.text} ${rule.id} ${rule.scope} ${rule.source} ${rule.category}`.toLowerCase().includes(word))).reverse();
    inProject.disabled = !app.state?.project;
    search.hidden = !all.length;
    const undo = app.connection?.isLocal
      ? h("button", { onclick: () => app.act("undo", {}) }, "Undo")
      : h("span.quiet", "To confirm a rule or undo a change, run ", h("code", "attune ui"), ".");
    tools.childElementCount ? tools.lastChild.replaceWith(undo) : fill(tools, search, undo);
    const wanted = JSON.stringify([found.slice(0, shown), found.length, all.length]);
    if (wanted === drawn) return; // keeps an open explanation open
    drawn = wanted;
    if (!all.length) fill(list, emptyState("No rules yet", "Add one above, tell an assistant, or run attune import to bring in the rule files you already have."));
    else if (!found.length) fill(list, emptyState("No rule matches", "Try fewer words."));
    else {
      const more = found.length > shown && h(".actions", h("span.quiet", `${number(shown)} of ${number(found.length)}`), h("button", { onclick: showMore }, "Show more"));
      fill(list, h("ul.card.rules", found.slice(0, shown).map((rule) => ruleRow(app, rule))), more);
    }
  }

  return {
    node: h(
      "section",
      heading("Say it once."),
      h("p.lede", "Assistants read these word for word. Where a check fits the wording, their drafts are held to it."),
      h(".add", text, scope, h("button.primary", { onclick: add }, "Add rule")),
      tools,
      list,
    ),
    update,
  };
}

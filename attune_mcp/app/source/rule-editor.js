// Editing a rule in place. Only the parts that were changed are sent.

const SCOPES = { global: "Everywhere", project: "This project" };
const LEVELS = { block: "Block", warn: "Warn", off: "Do not check" };
const LISTS = ["paths", "except_paths"];

function formOf(rule) {
  return {
    text: rule.text,
    scope: rule.scope,
    paths: rule.paths.join("\n"),
    except_paths: rule.except_paths.join("\n"),
    language: rule.languages.join(", "),
    context: rule.context,
    pinned: rule.pinned,
    level: rule.level ?? (rule.source === "user" ? "block" : "warn"),
  };
}

function ruleEditor(app, rule, close) {
  const [form, original] = [unsaved.edits[rule.id], formOf(rule)];
  async function save() {
    const changed = Object.keys(form).filter((key) => form[key] !== original[key]);
    const changes = Object.fromEntries(
      changed.map((key) => [key, LISTS.includes(key) ? linesOf(form[key]) : form[key]]),
    );
    if (
      !changed.length ||
      (await act(app, "edit_rule", { id: rule.id, ...changes }, replacing(`Changed ${quoted(form.text)}.`)))
    )
      close();
  }
  const line = (key, placeholder) =>
    bound("input", form, key, { type: "text", placeholder, onkeydown: onEnter(save), "data-key": `${key}-${rule.id}` });
  const globs = (key, placeholder) => bound("textarea", form, key, { rows: 2, placeholder, spellcheck: "false" });
  return h(
    ".editor",
    field("Wording", line("text")),
    h(
      ".pair",
      field("Where", bound("select", form, "scope", {}, options(SCOPES))),
      field("When a draft breaks it", bound("select", form, "level", {}, options(LEVELS))),
      field("Only these paths", globs("paths", "src/**")),
      field("Except these paths", globs("except_paths", "scripts/**")),
      field("Language", line("language", "Any")),
      field("Kind of work", line("context", "Any")),
    ),
    h("label.tick", bound("input", form, "pinned", { type: "checkbox" }), "Pinned: always served first"),
    h(".actions", h("button", { onclick: close }, "Cancel"), h("button.primary", { onclick: save }, "Save")),
  );
}

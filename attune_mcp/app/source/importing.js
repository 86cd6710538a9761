const LINES_PREVIEWED = 200;

function importPreview(report, take) {
  const lines = (entries, words) => bulleted(entries.slice(0, LINES_PREVIEWED).map(words), "None.");
  return [
    h(
      ".pair.uneven",
      h(
        ".card",
        h("h2", `${counted(report.added.length, "new rule")} · ${number(report.known)} already known`),
        lines(report.added, (rule) => rule.text),
      ),
      h(
        ".card",
        h("h2", `${number(report.skipped.length)} left out`),
        lines(report.skipped, (line) => [line.text, h("span.quiet", ` · ${line.reason}`)]),
      ),
    ),
    h(
      ".actions",
      h(
        "button.primary",
        { onclick: take, disabled: !report.added.length },
        `Import ${counted(report.added.length, "rule")}`,
      ),
    ),
  ];
}

function importScreen(app) {
  const top = [
    heading("Bring your rule files."),
    h("p.lede", "Their lines are kept word for word, and later changes to them are followed."),
  ];
  if (!app.connection?.isLocal) return { node: h("section", top, onlyInTheBrowser("import a file")) };
  const [found, preview] = [h(".tools"), h("div", { role: "status" })];
  const typed = h("input", {
    type: "text",
    placeholder: "The path of a file",
    "aria-label": "A rule file",
    onkeydown: onEnter(() => look(typed.value)),
  });

  async function look(path) {
    const report = await fetched(app, "import", { path, dry_run: true });
    const take = async () => (await act(app, "import", { path, dry_run: false }, `Imported ${path}.`)) && fill(preview);
    fill(preview, report && importPreview(report, take));
  }

  fetched(app, "rule_files").then((paths) =>
    fill(
      found,
      paths?.map((path) => h("button.address", { onclick: () => look(path) }, path)),
    ),
  );
  return {
    node: h(
      "section",
      top,
      h(".add", typed, h("button", { onclick: () => look(typed.value) }, "Preview")),
      found,
      preview,
    ),
  };
}

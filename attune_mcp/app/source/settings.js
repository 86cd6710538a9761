const HOST_WORDS = {
  connected: "Connected",
  "out of date": "Needs connecting again",
  found: "Not connected",
  "not found": "Not found",
  unreadable: "Its settings cannot be read",
};

function settingRow(app, setting, value) {
  const isSwitch = typeof value === "boolean";
  async function change({ target }) {
    if (await act(app, "change_setting", { setting, value: isSwitch ? target.checked : target.value || null })) return;
    Object.assign(target, isSwitch ? { checked: value } : { value: value ?? "" });
  }
  const look = isSwitch ? { type: "checkbox", checked: value } : { type: "text", value };
  const control = h("input", { ...look, onchange: change, disabled: !app.connection.isLocal, "data-key": setting });
  return h(
    "label.row.setting",
    h("span", SETTINGS[setting].description ?? SETTINGS[setting].anyOf[0].description),
    control,
  );
}

async function drawAssistants(app, node) {
  async function connectTo(host) {
    const next = await fetched(app, "connect", { host });
    if (next) tell(`Connected ${host}. ${next}`);
    drawAssistants(app, node);
  }
  const row = ({ name, state }) =>
    h(
      ".row.setting",
      { "data-row": name },
      h("span", name, h(state === "connected" ? "span.quiet.good" : "span.quiet", ` · ${HOST_WORDS[state]}`)),
      state !== "connected" &&
        h("button.link", { onclick: () => connectTo(name), "aria-label": `Connect ${name}` }, "Connect"),
    );
  fill(
    node,
    app.connection?.isLocal
      ? (await fetched(app, "assistants"))?.map(row)
      : onlyInTheBrowser("connect an assistant or change a setting"),
  );
}

function settingsScreen(app) {
  const [assistants, settings] = [h("div"), h("div")];
  const draw = redrawn(settings, (values) =>
    Object.entries(values).map(([setting, value]) => settingRow(app, setting, value)),
  );
  drawAssistants(app, assistants);
  return {
    node: h(
      "section",
      heading("Set up"),
      h("p.lede", "Which assistants know your taste, and what Attune may do in them."),
      h(".pair.uneven", h(".card", h("h2", "Settings"), settings), h(".card", h("h2", "Assistants"), assistants)),
    ),
    update: () => draw(app.state?.settings ?? {}),
  };
}

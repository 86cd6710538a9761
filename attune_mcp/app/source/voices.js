function voiceCard(app, voice) {
  function score() {
    Object.assign(unsaved.trial, { context: voice.name === "default" ? "" : voice.name, language: "", path: "" });
    app.show("preview");
  }
  const remove = () => act(app, "remove_voice", { voice: voice.name }, `Removed the voice ${quoted(voice.name)}.`);
  return h(
    ".card.voice",
    h(".row", h("h2.title", voice.name), h("span.quiet", counted(voice.words, "word"))),
    bulleted(voice.directives),
    !voice.is_english && h("p.quiet", "Word rates, person and contractions are measured in English only."),
    h(
      ".actions",
      h("button", { onclick: score }, "Score a draft"),
      app.connection.isLocal && h("button.link", { onclick: remove }, "Remove"),
    ),
  );
}

function sampleForm(app) {
  const form = unsaved.voice;
  const sample = bound("textarea", form, "sample", {
    rows: 5,
    placeholder: `At least ${LIMITS.sampleWords} words. It is measured, then discarded.`,
  });
  const files = h("input", { type: "file", multiple: true, accept: ".md,.txt,.rst,text/plain" });
  async function add() {
    const texts = [form.sample, ...(await Promise.all(Array.from(files.files, (file) => file.text())))].filter((text) =>
      text.trim(),
    );
    const sources = texts.map((content) => ({ provenance: "user_claimed_authored_sample", content }));
    const [name, args] = app.connection?.isLocal
      ? ["add_to_voice", { voice: form.name, texts }]
      : [
          "submit_onboarding",
          { request_id: newRequestId(), dimension: "writing", selections: [], sources, context: form.name },
        ];
    const measured = () => JSON.stringify(app.state?.voices);
    const before = measured();
    const words = () =>
      measured() === before ? "That was too short to measure." : "Measured, and the text is discarded.";
    if (!(await act(app, name, args, words)) || measured() === before) return;
    form.sample = "";
    sample.value = "";
    files.value = "";
  }
  return h(
    ".card",
    h("h2", "Add your writing"),
    field(
      "Kind of writing",
      bound("input", form, "name", { type: "text", placeholder: "Such as blog or email. Empty for any" }),
    ),
    field("Paste something that you wrote", sample),
    field("Or choose files", files),
    h(".actions", h("button.primary", { onclick: add }, "Measure")),
  );
}

function voicesScreen(app) {
  const cards = h(".cards.voices");
  const draw = redrawn(cards, (voices) => voices.map((voice) => voiceCard(app, voice)));
  return {
    node: h(
      "section.writing",
      heading("Sound like yourself."),
      h("p.lede", "Assistants get the traits that set your writing apart. Only counts are kept."),
      cards,
      sampleForm(app),
    ),
    update: () => draw(app.state?.voices ?? []),
  };
}

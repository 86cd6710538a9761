// Samples, named items and URLs, measured live against the server's limits.

function payloadOf(dimension, draft) {
  const sample = draft.authored ? "user_claimed_authored_sample" : "user_supplied_unknown_origin";
  return {
    dimension,
    selections: Object.entries(draft.picks ?? {}).map(([axis, side]) => ({ axis, side })),
    sources: [
      ...(draft.sample.trim() ? [{ provenance: sample, content: draft.sample }] : []),
      ...linesOf(draft.items).map((content) => ({ provenance: "named_preference", content })),
      ...linesOf(draft.urls).map((content) => ({ provenance: "third_party_url", content })),
    ],
  };
}

function overflows(dimension, draft) {
  const payload = payloadOf(dimension, draft);
  const [items, urls] = [linesOf(draft.items), linesOf(draft.urls)];
  return [
    ["The sample", bytes(draft.sample), LIMITS.text, "bytes"],
    ["Names", items.length, LIMITS.items, "lines"],
    ...items.map((item, index) => [`Name ${index + 1}`, bytes(item), LIMITS.item, "bytes"]),
    ["Links", urls.length, LIMITS.urls, "lines"],
    ...urls.map((url, index) => [`Link ${index + 1}`, bytes(url), LIMITS.url, "bytes"]),
    ["Everything together", bytes(payload.sources.map((source) => source.content).join("")), LIMITS.evidence, "bytes"],
    ["The whole request", bytes(JSON.stringify({ request_id: newRequestId(), ...payload })), LIMITS.payload, "bytes"],
  ]
    .filter(([, size, limit]) => size > limit)
    .map(([what, size, limit, unit]) => `${what}: ${number(size)} ${unit}, over the limit of ${number(limit)}.`);
}

async function urlVerdict(app, url) {
  if (bytes(url) > LIMITS.url) return ["bad", "Unusable: it is too long"];
  const { flaw, problem } = await asked(app, "url", url);
  if (problem) return ["quiet", "Not checked: Attune is not connected"];
  return flaw ? ["bad", `Unusable: it ${flaw}`] : ["quiet", "Well formed, but Attune never opens links"];
}

function sourcesStep(app, dimension, draft, { back, next }) {
  const counts = { sample: h("span.count"), items: h("span.count"), urls: h("span.count") };
  const verdicts = h("ul.verdicts", { "aria-live": "polite" });
  const problems = h("div", { role: "alert" });
  const onward = h("button.primary", { onclick: next }, "Review");

  const labelUrls = debounced(async () => {
    const asked = draft.urls;
    const urls = linesOf(asked).slice(0, LIMITS.urls);
    const found = await Promise.all(urls.map((url) => urlVerdict(app, url)));
    if (asked !== draft.urls) return;
    fill(
      verdicts,
      found.map(([tone, words], index) => h("li", h(`span.${tone}`, words), h("span.address", urls[index]))),
    );
  }, 200);

  function measure() {
    const size = (text, most) =>
      `${linesOf(text).length} of ${most} · ${counted(bytes(linesOf(text).join("")), "byte")}`;
    fill(counts.sample, `${number(bytes(draft.sample))} of ${number(LIMITS.text)} bytes`);
    fill(counts.items, size(draft.items, LIMITS.items));
    fill(counts.urls, size(draft.urls, LIMITS.urls));
    const over = overflows(dimension, draft);
    fill(
      problems,
      over.length &&
        h(
          ".notice.bad",
          h(
            "ul",
            over.slice(0, 60).map((line) => h("li", line)),
          ),
        ),
    );
    onward.disabled = over.length > 0;
    labelUrls();
  }

  function box(key, label, rows, placeholder) {
    return field(
      label,
      bound("textarea", draft, key, { rows, placeholder, oninput: measure, spellcheck: "false" }),
      counts[key],
    );
  }

  const authored = bound("input", draft, "authored", { type: "checkbox" });
  measure();
  return [
    heading("Anything to point at?"),
    h("p.lede", "All of this is optional."),
    dimension === "visual" &&
      h("p.notice", "Images go in the chat. Attach them there, and tell your assistant what you like about them."),
    dimension === "writing" && [
      box(
        "sample",
        "A sample of writing that you like",
        5,
        `At least ${LIMITS.sampleWords} words. It is measured, then discarded.`,
      ),
      h("label.tick", authored, "I wrote this"),
    ],
    box("items", `${DIMENSIONS[dimension].names}, one to a line`, 3, "These are kept, and shown to assistants."),
    box("urls", "Links, one to a line", 2, "Links are never opened or stored."),
    verdicts,
    problems,
    h(".actions", h("button", { onclick: back }, "Back"), onward),
  ];
}

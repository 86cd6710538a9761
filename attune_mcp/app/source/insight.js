// What assistants read, how a draft fares, and whether first drafts are getting closer.

const DRAFT_LANGUAGES = { prose: "Prose", python: "Python", javascript: "JavaScript", typescript: "TypeScript", go: "Go", rust: "Rust", java: "Java", commit: "Commit message" };

function findings(text) {
  const [verdict, ...lines] = text.split("\n");
  const tone = { PASS: "good", WARN: "warns", BLOCK: "blocks", UNCHECKED: "quiet" }[verdict.split(":")[0]];
  if (!tone) return h("p.notice.bad", text);
  const line = (each) => {
    const found = each.match(/^- (line \d+), column \d+ \[[^\]]*\] (.*)/);
    return h("li", found ? [h("span.quiet", `${found[1]} · `), found[2]] : each.replace(/^- /, ""));
  };
  return [h("p", h(`span.tag.${tone}`, verdict.split(":")[0]), verdict.slice(verdict.indexOf(":") + 1)), h("ul.plain", lines.map(line))];
}

function previewScreen(app) {
  const preview = h("pre.preview", { tabindex: 0, role: "region", "aria-label": "What the assistant reads" });
  const draft = h("textarea", { rows: 7, placeholder: "Paste a paragraph or some code.", "aria-label": "A draft", spellcheck: "false" });
  const language = h("select", { "aria-label": "The draft's language" }, Object.entries(DRAFT_LANGUAGES).map(([value, name]) => h("option", { value }, name)));
  const result = h(".result", { role: "status" });
  async function check() {
    const answer = await app.ask("check_draft", { text: draft.value, language: language.value });
    fill(result, findings(answer.text));
  }
  return {
    node: h(
      "section",
      heading("Through their eyes"),
      h("p.lede", "What an assistant reads before it drafts, and hears back after."),
      h(
        ".pair.uneven",
        h(".card", h("h2", "What the assistant reads"), preview),
        h(".card", h("h2", "Try a draft"), draft, h(".actions", language, h("button.primary", { onclick: check }, "Check")), result),
      ),
    ),
    update: () => fill(preview, app.state?.preview ?? "Nothing to show until Attune is connected."),
  };
}

const percent = (share) => `${Math.round(share * 100)}%`;
const dayName = (day) => new Date(day * 864e5).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });

function chart(trend, key, title, advice) {
  const points = trend.filter((point) => point[key] !== null);
  if (!points.length) return h(`.card.${key}`, h("h2", title), h("p.quiet", "Nothing recorded yet."));
  const [first, last] = [points[0], points.at(-1)];
  const x = (point) => (last.day === first.day ? 200 : 40 + (312 * (point.day - first.day)) / (last.day - first.day));
  const y = (share) => 150 - 140 * share;
  return h(
    `.card.${key}`,
    h("h2", title),
    h("p.figure", percent(last[key]), h("span.quiet", ` ${advice}`)),
    h(
      "svg.chart",
      { viewBox: "0 0 360 176", role: "img", "aria-label": `${title}: ${percent(first[key])} on ${dayName(first.day)}, ${percent(last[key])} on ${dayName(last.day)}` },
      [0, 0.5, 1].map((share) => [h("line", { x1: 40, x2: 352, y1: y(share), y2: y(share) }), h("text", { x: 33, y: y(share) + 3, "text-anchor": "end" }, percent(share))]),
      h("polyline", { points: points.map((point) => `${x(point)},${y(point[key])}`).join(" ") }),
      h("circle", { cx: x(last), cy: y(last[key]), r: 4 }),
      first !== last && h("text", { x: 40, y: 170 }, dayName(first.day)),
      h("text", { x: x(last), y: 170, "text-anchor": first === last ? "middle" : "end" }, dayName(last.day)),
    ),
  );
}

function trendScreen(app) {
  const charts = h("div");
  return {
    node: h("section", heading("Are drafts getting closer?"), h("p.lede", "Day by day, from the drafts that you accepted, refused or edited."), charts),
    update() {
      const trend = app.state?.trend ?? [];
      fill(
        charts,
        trend.length
          ? h(".pair", chart(trend, "accept_rate", "Accept rate", "taken as they were"), chart(trend, "edit_distance", "Edit distance", "of an edited draft changed"))
          : emptyState("Nothing to chart yet", "Connect an assistant with attune install, and this fills in as you work."),
      );
    },
  };
}

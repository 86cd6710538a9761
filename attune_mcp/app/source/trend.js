// Whether first drafts are getting closer. The server numbers days by the person's own calendar.

const dayName = (day) =>
  new Date(day * 864e5).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });

function chart(trend, key, title, advice) {
  const points = trend.filter((point) => point[key] !== null);
  if (!points.length) return h(`.card.${key}`, h("h2", title), h("p.quiet", "Nothing recorded yet."));
  const [first, last] = [points[0], points.at(-1)];
  const x = (point) => (last.day === first.day ? 200 : 40 + (312 * (point.day - first.day)) / (last.day - first.day));
  const y = (share) => 150 - 140 * share;
  return h(
    `.card.${key}`,
    h("h2", title),
    h("p.figure", percent(last[key]), h("span.quiet", ` ${advice}, on ${dayName(last.day)}`)),
    h(
      "svg.chart",
      {
        viewBox: "0 0 360 176",
        role: "img",
        "aria-label": `${title}: ${percent(first[key])} on ${dayName(first.day)}, ${percent(last[key])} on ${dayName(last.day)}`,
      },
      [0, 0.5, 1].map((share) => [
        h("line", { x1: 40, x2: 352, y1: y(share), y2: y(share) }),
        h("text", { x: 33, y: y(share) + 3, "text-anchor": "end" }, percent(share)),
      ]),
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
    node: h(
      "section",
      heading("Are drafts getting closer?"),
      h("p.lede", "Day by day, from the drafts that you accepted, refused or edited."),
      charts,
    ),
    update() {
      const trend = app.state?.trend ?? [];
      fill(
        charts,
        trend.length
          ? h(
              ".pair",
              chart(trend, "accept_rate", "Accept rate", "taken as they were"),
              chart(trend, "edit_distance", "Edit distance", "of an edited draft changed"),
              chart(trend, "left_standing", "Left standing", "not changed by you, approved or not"),
            )
          : emptyState("Nothing to chart yet", "Connect an assistant in Settings, and this fills in as you work."),
      );
    },
  };
}

// The visual pairs: one small trip card, drawn twice. miniature.css turns each pole's name into a look.

const LEGS = [
  ["Fri", "Night train", "€64"],
  ["Sat", "Alfama walk", "€0"],
  ["Sat", "Tram 28", "€3"],
  ["Sun", "Sintra", "€18"],
  ["Sun", "Fado supper", "€42"],
  ["Mon", "Flight home", "€89"],
];

function landscape(isOrganic) {
  const shapes = isOrganic
    ? [
        h("path.sun", { d: "M176 12c11-3 22 4 21 15s-10 18-20 15-16-10-13-18 6-10 12-12z" }),
        h("path.far", { d: "M0 58C22 26 52 24 78 44s44-8 78 2 52 16 84-6v50H0z" }),
        h("path.near", { d: "M0 74c34-18 58 6 96-6s60-12 84 0 44 0 60-4v26H0z" }),
      ]
    : [
        h("circle.sun", { cx: 184, cy: 28, r: 15 }),
        h("path.far", { d: "M-10 90 70 22l80 68z" }),
        h("path.near", { d: "M80 90l60-48 60 48zM170 90l45-34 45 34z" }),
      ];
  return h("svg.scene", { viewBox: "0 0 240 90", preserveAspectRatio: "xMidYMax slice" }, shapes);
}

function miniature(axis, side) {
  const look = axis.id.split("_vs_")[side === "left" ? 0 : 1];
  const legs = LEGS.slice(0, { spacious: 0, packed: 6 }[look] ?? 2);
  return h(
    "span.stage",
    { role: "img", "aria-label": axis[side].example },
    h(
      `span.mini.is-${look}`,
      landscape(look === "organic"),
      h(
        "span.mini-body",
        h("span.mini-title", "Lisbon in May"),
        h("span.mini-sub", "Four days · €216"),
        legs.map((leg) =>
          h(
            "span.mini-leg",
            leg.map((cell) => h("span", cell)),
          ),
        ),
        h("span.mini-button", "Book"),
      ),
    ),
  );
}

// Every node is built here, and strings only ever become text nodes, so stored text cannot become markup.

const DIMENSIONS = {
  writing: { title: "Writing", about: "How you like to be written to, and for", names: "Writers or publications" },
  music: { title: "Music", about: "What you would put on next", names: "Artists or albums" },
  visual: { title: "Visual", about: "How things should look and move", names: "Designers, brands or products" },
  building: { title: "Building", about: "How software should be made", names: "Tools or code bases" },
};
const SVG_TAGS = new Set(["svg", "path", "circle", "line", "polyline", "text"]);

const axesOf = (dimension) => AXES.filter((axis) => axis.dimension === dimension);
const bytes = (text) => new TextEncoder().encode(text).length;
const number = (value) => value.toLocaleString("en");
const plural = (count, noun) => (count === 1 ? noun : `${noun}s`);
const counted = (count, noun) => `${number(count)} ${plural(count, noun)}`;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** h("button.primary", { onclick }, "Save"). Keys that start with -- are CSS variables. */
function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  node.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, rest);
}

function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

const heading = (text) => h("h1", { tabindex: -1 }, text);
const emptyState = (title, advice, ...actions) => h(".empty", h("h2", title), h("p", advice), actions);
const field = (label, control, ...help) => h("label.field", h("span.label", label), control, help);

function debounced(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
const quoted = (text) => `“${text}”`;
const percent = (share) => `${Math.round(share * 100)}%`;
const bulleted = (lines, none) =>
  lines.length
    ? h(
        "ul.plain",
        lines.map((line) => h("li", line)),
      )
    : h("p.quiet", none);
const options = (labels, chosen) =>
  Object.entries(labels).map(([value, label]) => h("option", { value, selected: value === chosen }, label));
const onlyInTheBrowser = (what) => h("p.quiet", `To ${what}, run `, h("code", "attune ui"), ".");

/** A sandboxed frame may not submit forms, so Enter is handled by hand. */
const onEnter = (action) => (event) => event.key === "Enter" && !event.isComposing && action();

/** A control that reads and writes one property of an object, so that redrawing it loses nothing. */
function bound(selector, holder, key, attributes = {}, ...children) {
  const node = h(selector, attributes, children);
  const property = node.type === "checkbox" ? "checked" : "value";
  node[property] = holder[key];
  node.addEventListener("input", () => Object.assign(holder, { [key]: node[property] }), { capture: true });
  return node;
}

/** Redraw only for different data, which keeps open panels, selections and the focus as they are. */
function redrawn(node, draw) {
  let drawn;
  return (data) => {
    const wanted = JSON.stringify(data);
    if (wanted !== drawn) fill(node, draw(data));
    drawn = wanted;
  };
}

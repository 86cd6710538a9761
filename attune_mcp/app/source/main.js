const SCREENS = {
  home: homeScreen,
  onboarding: onboardingScreen,
  axes: axesScreen,
  rules: rulesScreen,
  review: reviewScreen,
  import: importScreen,
  voices: voicesScreen,
  preview: previewScreen,
  trend: trendScreen,
  settings: settingsScreen,
};
const TABS = {
  home: "Home",
  axes: "Taste",
  rules: "Rules",
  voices: "Voices",
  preview: "Preview",
  trend: "Trend",
  settings: "Settings",
};
const TAB_OF = { onboarding: "home", review: "home", import: "rules" };
const WATCH_EVERY = 700;
const hasAddress = parent === window; // a chat host's frame has no history of its own

const app = { connection: null, state: null, screen: null, show, refresh };
const tabs = h("nav", { "aria-label": "Sections" });
const banner = h("div", { role: "status" });
const stage = h("main");
let route = [];

function draw() {
  const [name, ...args] = Object.hasOwn(SCREENS, route[0]) ? route : ["home"];
  app.screen = SCREENS[name](app, ...args);
  app.screen.update?.();
  const current = TAB_OF[name] ?? name;
  fill(
    tabs,
    Object.entries(TABS).map(([key, label]) =>
      h("button", { onclick: () => show(key), "aria-current": key === current && "page" }, label),
    ),
  );
  fill(stage, app.screen.node);
  stage.querySelector("h1").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function show(...parts) {
  route = parts.map(String);
  if (hasAddress) location.hash = route.join("/");
  fill(toast);
  draw();
}

function followAddress() {
  if (app.screen && location.hash.slice(1) === route.join("/")) return;
  route = location.hash.slice(1).split("/");
  draw();
}

function announce(text, tone = "") {
  if (banner.textContent !== text) fill(banner, text && h(`p.notice${tone}`, text));
}

/** If the control that had the focus is gone, the focus goes to what stands in its row, or else to the heading. */
function keepingFocus(update) {
  const focused = stage.contains(document.activeElement) ? document.activeElement : null;
  const keys = [focused?.dataset.key, focused?.closest("[data-row]")?.dataset.row];
  update();
  if (!focused || focused.checkVisibility()) return;
  const candidates = [`[data-key="${keys[0]}"]`, `[data-row="${keys[1]}"] :is(input, button)`, "h1"];
  candidates
    .map((selector) => stage.querySelector(selector))
    .find((node) => node?.checkVisibility())
    ?.focus({ preventScroll: true });
}

async function refresh({ force = false } = {}) {
  if (!app.connection) return;
  try {
    if (force || !app.state || (await app.connection.read("attune://marker")).marker !== app.state.marker) {
      app.state = await app.connection.read("attune://profile");
      keepingFocus(() => app.screen.update?.());
    }
    announce(app.state.enabled ? "" : "Attune is off, so nothing is served or learned. Settings can turn it on.");
  } catch (error) {
    announce(
      `Attune is not answering, so this may be out of date. What you have entered is kept. (${error.message})`,
      ".bad",
    );
  }
}

/** By the second click of a double click, another button may be under the pointer. */
function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target.closest("button")) event.stopPropagation();
}

function takeOver(work) {
  Object.assign(unsaved, work);
  draw();
}

async function start() {
  fill(document.getElementById("app"), h("header", h("span.brand", h("i"), "Attune"), tabs), banner, stage, toast);
  addEventListener("keydown", (event) => app.screen.onKey?.(event));
  addEventListener("click", ignoreSecondClick, { capture: true });
  addEventListener("hashchange", followAddress);
  const connecting = connect(({ dimension }) => dimension in DIMENSIONS && show("onboarding", dimension), takeOver);
  if (hasAddress) app.connection = await connecting;
  followAddress();
  pause(1200).then(() => app.connection || announce(NOT_CONNECTED));
  app.connection = await connecting;
  if (!app.connection) return announce(NOT_CONNECTED);
  for (;;) {
    if (!document.hidden || !app.state) await refresh();
    await pause(WATCH_EVERY);
  }
}

start();

const SCREENS = { home: homeScreen, onboarding: onboardingScreen, axes: axesScreen, rules: rulesScreen, preview: previewScreen, trend: trendScreen };
const TABS = { home: "Home", axes: "Taste", rules: "Rules", preview: "Preview", trend: "Trend" };
const WATCH_EVERY = 700;
const NOT_CONNECTED = "Attune is not connected, so nothing can be sent or saved. You can still look around. To connect, run: attune ui";

const app = { connection: null, state: null, screen: null, show, ask, act };
const tabs = h("nav", { "aria-label": "Sections" });
const banner = h("div", { role: "status" });
const toast = h(".toast", { role: "status" });
const stage = h("main");
const hideToast = debounced(() => fill(toast), 8000);

function show(name, ...args) {
  app.screen = SCREENS[name](app, ...args);
  app.screen.update?.();
  const current = name === "onboarding" ? "home" : name;
  fill(tabs, Object.entries(TABS).map(([key, label]) => h("button", { onclick: () => show(key), "aria-current": key === current && "page" }, label)));
  fill(stage, app.screen.node);
  fill(toast);
  stage.querySelector("h1").focus({ preventScroll: true });
}

function announce(text, tone = "") {
  if (banner.textContent !== text) fill(banner, text && h(`p.notice${tone}`, text));
}

async function ask(name, args) {
  if (!app.connection) return { text: NOT_CONNECTED, isError: true };
  return app.connection.call(name, args).catch((error) => ({ text: `${error.message} It is not known whether that took effect.`, isError: true }));
}

/** Do something, show the server's own answer, and say whether it worked. */
async function act(name, args, { quiet = false } = {}) {
  const answer = await ask(name, args);
  if (answer.isError || !quiet) {
    fill(toast, h(answer.isError ? "p.failed" : "p", answer.text.replaceAll("`", "")));
    hideToast();
  }
  await refresh();
  return !answer.isError;
}

async function refresh() {
  if (!app.connection) return;
  try {
    if (!app.state || (await app.connection.read("attune://marker")).marker !== app.state.marker) {
      app.state = await app.connection.read("attune://profile");
      const focused = document.activeElement?.dataset.key;
      app.screen.update?.();
      if (focused) stage.querySelector(`[data-key="${focused}"]`)?.focus();
    }
    announce(app.state.enabled ? "" : "Attune is off, so nothing is served or learned. To turn it on, run: attune on");
  } catch (error) {
    announce(`Attune is not answering, so this may be out of date. (${error.message})`, ".bad");
  }
}

async function start() {
  fill(document.getElementById("app"), h("header", h("span.brand", h("i"), "Attune"), tabs), banner, stage, toast);
  addEventListener("keydown", (event) => app.screen.onKey?.(event));
  show("home");
  pause(1200).then(() => app.connection || announce(NOT_CONNECTED));
  app.connection = await connect(({ dimension }) => dimension in DIMENSIONS && show("onboarding", dimension));
  if (!app.connection) return announce(NOT_CONNECTED);
  for (;;) {
    if (!document.hidden || !app.state) await refresh();
    await pause(WATCH_EVERY);
  }
}

start();

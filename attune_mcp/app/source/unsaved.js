// Work in progress, which outlives any screen. A reload keeps all of it but the person's own texts and links:
// browsers write their storage to the disk.

const PRIVATE_KEYS = ["sample", "urls", "draft"];

const blankAnswers = () => ({ picks: null, sample: "", authored: false, items: "", urls: "" });

const unsaved = {
  project: "",
  answers: Object.fromEntries(Object.keys(DIMENSIONS).map((dimension) => [dimension, blankAnswers()])),
  newRule: { text: "", scope: "global" },
  filter: { words: "", effect: "", source: "" },
  edits: {},
  trial: { draft: "", path: "", language: "", context: "" },
  voice: { name: "", sample: "" },
};

const withoutPrivate = (key, value) => (PRIVATE_KEYS.includes(key) ? "" : value);

function withStorage(action) {
  try {
    action(sessionStorage);
  } catch {
    // A chat host's frame has none.
  }
}

withStorage((storage) => Object.assign(unsaved, JSON.parse(storage.getItem("unsaved"))));
addEventListener("pagehide", () =>
  withStorage((storage) => storage.setItem("unsaved", JSON.stringify(unsaved, withoutPrivate))),
);
addEventListener("beforeunload", (event) => {
  if (JSON.stringify(unsaved) !== JSON.stringify(unsaved, withoutPrivate)) event.preventDefault();
});

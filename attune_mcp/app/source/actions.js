// Doing something, and saying what came of it.

const NOT_CONNECTED =
  "Attune is not connected, so nothing can be sent or saved. You can still look around. To connect, run: attune ui";

const toast = h(".toast", { role: "status" });

/** The cause, without the sentences that tell a model or a terminal what to call next. */
function forPerson(text) {
  const [cause, ...advice] = text.split(/(?<=\.) /);
  const plain = advice.filter((sentence) => !/`|\b[a-z]+_[a-z_]+\b/.test(sentence));
  return [cause, ...plain]
    .join(" ")
    .replace(/ r[a-z2-7]{8}\b(?= already)/, "")
    .replaceAll("`", "");
}

function tell(text, { failed = false, button = null } = {}) {
  const dismiss = h("button.link", { onclick: () => fill(toast), "aria-label": "Dismiss" }, "×");
  fill(toast, h(failed ? "p.failed" : "p", h("span", text), button, dismiss));
}

async function ask(app, name, args) {
  if (!app.connection) return { text: NOT_CONNECTED, isError: true };
  return app.connection
    .call(name, args)
    .catch((error) => ({ text: `${error.message}. It is not known whether that took effect.`, isError: true }));
}

/** The result of one of `attune ui`'s own actions, or null once its failure has been shown. */
async function fetched(app, name, args = {}) {
  const answer = await ask(app, name, args);
  if (answer.isError) tell(forPerson(answer.text), { failed: true });
  return answer.isError ? null : JSON.parse(answer.text);
}

/** The server's answer to a question that changes nothing. */
async function asked(app, kind, question) {
  if (!app.connection) return { problem: "Nothing can be sent from here, because Attune is not connected." };
  return app.connection
    .read(`attune://${kind}/${base64url(question)}`)
    .catch((error) => ({ problem: `Attune did not answer (${error.message}).` }));
}

/** Undo takes back this one change, whatever has been recorded since. */
function offerUndo(app, words, change) {
  async function reverse(event, then) {
    const answer = await ask(app, "reverse", { event });
    await app.refresh();
    answer.isError ? tell(forPerson(answer.text), { failed: true }) : then(answer.change);
  }
  function offerRedo(undo) {
    const redo = () => reverse(undo, () => offerUndo(app, words, change));
    tell(`Undone: ${words}`, { button: h("button.link", { onclick: redo }, "Redo") });
  }
  tell(words, { button: change && h("button.link", { onclick: () => reverse(change, offerRedo) }, "Undo") });
}

/** `words` say what was done, or are a function of the rules that it ended. It resolves to whether it worked. */
async function act(app, name, args, words) {
  const before = app.state?.rules ?? [];
  const answer = await ask(app, name, args);
  await app.refresh();
  if (answer.isError) tell(forPerson(answer.text), { failed: true });
  else if (words) {
    const remaining = new Set(app.state?.rules.map((rule) => rule.id));
    const ended = before.filter((rule) => !remaining.has(rule.id));
    offerUndo(app, typeof words === "function" ? words(ended) : words, answer.change);
  }
  return !answer.isError;
}

const replacing = (words) => (ended) => [words, ...ended.map((rule) => `It replaced ${quoted(rule.text)}.`)].join(" ");

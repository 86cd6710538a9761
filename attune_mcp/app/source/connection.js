// One interface over three situations: a chat host's frame, `attune ui`, or nothing at all.

const LOCAL_WAIT = 30_000;
const ANSWERED_REQUESTS = ["ping", "ui/resource-teardown"];
const METHOD_NOT_FOUND = -32601;

function base64url(text) {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Each run of `attune ui` has a fresh token. Its page tells those left open, which hand over their unsaved work. */
function localConnection(firstToken, onHandOver) {
  let token = firstToken;
  const pages = new BroadcastChannel("attune");
  pages.onmessage = ({ data }) => {
    if (data.unsaved) return onHandOver(data.unsaved);
    if (data.token === token) return;
    token = data.token;
    history.replaceState(null, "", `?token=${token}${location.hash}`);
    pages.postMessage({ unsaved });
  };

  async function call(name, args) {
    const response = await fetch("/act", {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ name, arguments: args, project: unsaved.project }),
      signal: AbortSignal.timeout(LOCAL_WAIT),
    });
    return response.ok ? response.json() : { text: await response.text(), isError: true };
  }
  async function read(uri) {
    const answer = await call("read", { id: uri });
    if (answer.isError) throw new Error(answer.text);
    return JSON.parse(answer.text);
  }
  pages.postMessage({ token });
  return { isLocal: true, call, read };
}

function applyHostContext({ theme, styles }) {
  if (theme) document.documentElement.dataset.theme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) {
    if (value) document.documentElement.style.setProperty(name, value);
  }
}

async function hostConnection(onToolInput) {
  const waiting = new Map();
  let nextId = 1;
  const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  const request = (method, params) =>
    new Promise((resolve, reject) => {
      waiting.set(nextId, { resolve, reject });
      post({ id: nextId++, method, params });
    });

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    if (data.method === "ui/notifications/host-context-changed") applyHostContext(data.params);
    else if (data.method === "ui/notifications/tool-input") onToolInput(data.params.arguments ?? {});
    else if (data.method && data.id !== undefined) {
      const error = { code: METHOD_NOT_FOUND, message: "Method not found" };
      post({ id: data.id, ...(ANSWERED_REQUESTS.includes(data.method) ? { result: {} } : { error }) });
    } else if (waiting.has(data.id)) {
      const { resolve, reject } = waiting.get(data.id);
      waiting.delete(data.id);
      data.error ? reject(new Error(data.error.message)) : resolve(data.result);
    }
  });

  const host = await request("ui/initialize", {
    appInfo: { name: "Attune", version: "1" },
    appCapabilities: {},
    protocolVersion: "2026-01-26",
  });
  applyHostContext(host.hostContext ?? {});
  post({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(() =>
    post({ method: "ui/notifications/size-changed", params: { height: Math.ceil(document.body.offsetHeight) } }),
  ).observe(document.body);

  // There is no time limit, since the host may be asking the person first.
  return {
    isLocal: false,
    async call(name, args) {
      const result = await request("tools/call", { name, arguments: args });
      const text = result.content.map((part) => part.text ?? "").join("\n");
      return { text, isError: Boolean(result.isError), structured: result.structuredContent };
    },
    async read(uri) {
      return JSON.parse((await request("resources/read", { uri })).contents[0].text);
    },
  };
}

/** Resolves to null when there is nothing to talk to, and never while a silent frame holds the app. */
async function connect(onToolInput, onHandOver) {
  if (parent !== window) return hostConnection(onToolInput);
  const token = new URLSearchParams(location.search).get("token");
  return token ? localConnection(token, onHandOver) : null;
}

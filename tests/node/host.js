// A chat host for the browser tests: the official bridge, with each request handed to a real server by the test.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

window.openApp = async (html, theme) => {
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.title = "Attune";
  frame.style = "width: 100%; height: 900px; border: 0";
  document.body.append(frame);
  const capabilities = { serverTools: {}, serverResources: {} };
  const bridge = new AppBridge(null, { name: "test-host", version: "1" }, capabilities, { hostContext: { theme } });
  bridge.oncalltool = async (params) => {
    await window.personAgrees;
    const result = await window.relay("tools/call", params);
    if (window.dropStructured) delete result.structuredContent;
    return params.name === window.loseAnswerTo ? new Promise(() => {}) : result;
  };
  bridge.onreadresource = (params) => window.relay("resources/read", params);
  bridge.onsizechange = ({ height }) => Object.assign(window, { reportedHeight: height });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  window.bridge = bridge;
  const ready = new Promise((resolve) => {
    bridge.oninitialized = resolve;
  });
  frame.srcdoc = html;
  await ready;
};

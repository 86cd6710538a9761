// idle → sending → accepted → persisted | failed. Only an acknowledgment from the server reaches `persisted`.

const STATUS_POLLS = 5;

function newRequestId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Some hosts drop the structured part, so the same facts are also read from the text. */
function acknowledgment(answer, requestId) {
  if (answer.structured?.request_id === requestId) return answer.structured;
  const [first, ...lines] = answer.text.split("\n");
  const head = first.match(/^(accepted|persisted|failed): request (\S+), dimension \w+, page (.*)$/);
  if (head?.[2] !== requestId) return { status: "failed", reason: answer.text };
  const after = (prefix) => lines.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length));
  const notes = lines.filter((line) => !/^(- |Reason: )/.test(line));
  return { status: head[1], page: head[3], statements: after("- "), reason: after("Reason: ")[0], notes };
}

function createSubmission(app, onChange) {
  let sent = { payload: "", requestId: "" };
  const machine = { status: "idle", send };

  function move(state) {
    Object.assign(machine, { reason: "", statements: [], notes: [] }, state);
    onChange();
  }

  async function ask(tool, args) {
    try {
      move(acknowledgment(await app.connection.call(tool, args), sent.requestId));
    } catch {
      // The write may have happened all the same; only its status can tell.
    }
    return machine.status === "persisted" || machine.status === "failed";
  }

  async function send(payload) {
    // The same answers keep their id, so a retry cannot apply twice. Changed answers are a new request.
    if (JSON.stringify(payload) !== sent.payload) sent = { payload: JSON.stringify(payload), requestId: newRequestId() };
    move({ status: "sending" });
    if (await ask("submit_onboarding", { request_id: sent.requestId, ...payload })) return;
    for (let poll = 0; poll < STATUS_POLLS; poll++) {
      if (await ask("submission_status", { request_id: sent.requestId })) return;
      await pause(1000);
    }
    move({ status: "failed", reason: "No acknowledgment came, so it is not known whether this was saved. Trying again is safe." });
  }

  return machine;
}

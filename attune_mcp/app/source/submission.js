// idle → sending → accepted → persisted | failed. Only an acknowledgment from the server reaches `persisted`.

const STATUS_POLLS = 5;
const WAIT_BEFORE_POLLING = 5000;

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
  return { status: head[1], page: head[3], reason: after("Reason: ")[0] };
}

const isSettled = (state) => state?.status === "persisted" || state?.status === "failed";

function createSubmission(app, onChange) {
  let sent = { payload: "", requestId: "" };
  const machine = { status: "idle", send };

  function move(state) {
    Object.assign(machine, { reason: "" }, state);
    onChange();
  }

  /** Null if no answer came. The write may have happened all the same; only its status can tell. */
  const request = (tool, args) =>
    app.connection.call(tool, { request_id: sent.requestId, ...args }).then(
      (answer) => acknowledgment(answer, sent.requestId),
      () => null,
    );

  /** The answer may be lost, or a host may be asking the person, so until it comes only "persisted" ends the wait. */
  async function submit(payload) {
    const submitted = request("submit_onboarding", payload).then((state) => ({ state }));
    for (;;) {
      const answered = await Promise.race([submitted, pause(WAIT_BEFORE_POLLING)]);
      if (answered) return answered.state;
      const state = await Promise.race([submitted.then(() => null), request("submission_status")]);
      if (state?.status === "persisted") return state;
    }
  }

  async function send(payload) {
    // The same answers keep their id, so a retry cannot apply twice. Changed answers are a new request.
    if (JSON.stringify(payload) !== sent.payload)
      sent = { payload: JSON.stringify(payload), requestId: newRequestId() };
    move({ status: "sending" });
    let state = await submit(payload);
    for (let poll = 0; poll < STATUS_POLLS && !isSettled(state); poll++) {
      await pause(poll && 1000);
      state = await request("submission_status");
    }
    move(
      isSettled(state)
        ? state
        : {
            status: "failed",
            reason: "No acknowledgment came, so it is not known whether this was saved. Trying again is safe.",
          },
    );
  }

  return machine;
}

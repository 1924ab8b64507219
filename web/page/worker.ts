// A core on a thread of its own, so that no script can hold up the page.

import { Core, Refusal } from "./core";
import type { Errand, Kind, Outcome } from "./protocol";

/** A long run comes back this often, in milliseconds: to be drawn, or to go no further. */
const SLICE = 150;
let core: Core;

function serve(kind: Kind, request: object): unknown {
  const deadline = performance.now() + SLICE;
  let reply = core.call(kind, request);
  while ((kind === "go" || kind === "advance") && !reply && performance.now() < deadline) {
    reply = core.call("advance", {});
  }
  return reply;
}

onmessage = ({ data }: MessageEvent<Errand>): void => {
  if (data instanceof WebAssembly.Module) {
    core = new Core(data);
    return;
  }
  let outcome: Outcome;
  try {
    outcome = { reply: serve(data.kind, data.arguments) };
  } catch (error) {
    outcome = { error: (error as Error).message, isFatal: !(error instanceof Refusal) };
  }
  postMessage(outcome);
};

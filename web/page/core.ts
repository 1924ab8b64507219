// The Rust core, on the thread that calls it.

import { initSync, Workbench } from "../dist/core/rw.js";
import type { Arguments, Kind, Reply } from "./protocol";

/** The core's reason for not serving a request. Anything else that it throws is a crash. */
export class Refusal extends Error {}

export class Core {
  private readonly workbench: Workbench;

  constructor(module: WebAssembly.Module) {
    initSync({ module });
    this.workbench = new Workbench();
  }

  call<K extends Kind>(kind: K, request: Arguments<K>): Reply<K> {
    // Half of an emoji is a string to JavaScript, but not to Rust.
    const whole = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.toWellFormed() : value;
    return unwrap(this.workbench.call(JSON.stringify({ ...request, do: kind }, whole)));
  }

  decode(name: string, bytes: Uint8Array): string {
    return unwrap(this.workbench.decode(name, bytes));
  }
}

function unwrap<T>(json: string): T {
  const outcome = JSON.parse(json) as { reply: T } | { error: string };
  if ("error" in outcome) throw new Refusal(outcome.error);
  return outcome.reply;
}

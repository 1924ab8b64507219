// The page's end of a worker.

import type { Arguments, Destination, Errand, Kind, Moment, Outcome, Reply } from "./protocol";

/** A module worker can't start from `file://`, so this is a classic one. */
const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Thrown into work that nobody is waiting for any more. */
export class Abandoned extends Error {}

export class Thread {
  private worker: Worker | null = null;
  /** A worker answers in the order that it was asked. */
  private waiting: { resolve: (reply: never) => void; reject: (error: Error) => void }[] = [];

  constructor(private readonly module: WebAssembly.Module) {}

  call<K extends Kind>(kind: K, request: Arguments<K>): Promise<Reply<K>> {
    this.worker ??= this.spawn();
    this.worker.postMessage({ kind, arguments: request } satisfies Errand);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Moves through the run. Gives null if `persists` turns false on the way. */
  async go(to: Destination, persists: () => boolean): Promise<Moment | null> {
    let moment = await this.call("go", { to });
    while (!moment && persists()) moment = await this.call("advance", {});
    return moment;
  }

  /** Ends whatever it is doing. The next call starts a new worker. */
  kill(reason: Error = new Abandoned()): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = null;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private spawn(): Worker {
    const worker = new Worker(WORKER_URL);
    const crash = (detail: string): void =>
      this.kill(new Error(`this browser had to stop rw (${detail}). Your script is safe`));
    worker.postMessage(this.module satisfies Errand);
    worker.onerror = (event): void => crash(event.message);
    worker.onmessage = ({ data }: MessageEvent<Outcome>): void => {
      if ("reply" in data) this.waiting.shift()?.resolve(data.reply as never);
      else if (data.isFatal) crash(data.error);
      else this.waiting.shift()?.reject(new Error(data.error));
    };
    return worker;
  }
}

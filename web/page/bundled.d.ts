// What `tools/bundle.js` fills in.

/** The source of `worker.ts`, bundled as a classic script. */
declare const WORKER_SOURCE: string;
/** The texts of `examples/*.rw` and the welcome, by name. */
declare const EXAMPLES: Record<string, string>;

// A link that holds a script. It is all after the `#`, which a browser sends to no server.

import { pack, unpack } from "./packing";
import { parseWork, type Work } from "./work";

const VERSION = 1;
/** Chromium refuses an address of 2 MiB. */
const LONGEST_LINK = 1_000_000;
const MOST_UNPACKED_BYTES = 8 << 20;

export function linkTo(work: Work): string {
  const bytes = new TextEncoder().encode(JSON.stringify(work));
  const link = `${location.href.split("#")[0]}#rw${VERSION}=${pack(bytes)}`;
  if (link.length > LONGEST_LINK || bytes.length > MOST_UNPACKED_BYTES) {
    throw new Error("this script is too long for a link. Save it as a file, and send that");
  }
  return link;
}

/** Gives null for an address that holds no script, and throws for one that is damaged. */
export async function workIn(link: string): Promise<Work | null> {
  const [, version, rest] = /#rw(\d*)(.*)/s.exec(link) ?? [];
  if (version === undefined) return null;
  if (Number(version) > VERSION) {
    throw new Error("this link was made by a newer rw. Open it in the page that it came from");
  }
  // Mail breaks a long link across lines, and a sentence puts its full stop after it.
  const packed = rest.replace(/\s|%20|%0[AD]/gi, "").replace(/^(=|%3D)|[.,;:!?)>\]"']+$/gi, "");
  const bytes = await unpack(packed, MOST_UNPACKED_BYTES).catch(() => new ArrayBuffer(0));
  const work = parseWork(new TextDecoder().decode(bytes));
  if (work) return work;
  throw new Error(
    "this link is damaged: part of it may have been lost when it was copied. Ask for it again. " +
      "Your own work has not changed",
  );
}

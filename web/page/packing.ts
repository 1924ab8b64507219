// Bytes as gzip in URL-safe base64, which is how a link holds a script.

import { gzipSync } from "fflate";

export function pack(bytes: Uint8Array): string {
  const characters = Array.from(gzipSync(bytes, { mtime: 0 }), (byte) => String.fromCharCode(byte));
  return btoa(characters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
}

/** Throws if the text is damaged, which gzip's checksum shows, or unpacks past `mostBytes`. */
export async function unpack(text: string, mostBytes: number): Promise<ArrayBuffer> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next): void {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError("too large");
      next.enqueue(chunk);
    },
  });
  const unpacked = new Blob([fromBase64(text)])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked.pipeThrough(limit)).arrayBuffer();
}

// Unpacks the page's script, which is a third of the size packed, and runs it.

import { unpack } from "./packing";

void unpack(document.getElementById("main")?.textContent ?? "").then((bytes) => {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(bytes);
  document.body.append(script);
});

// What VS Code calls. All that the extension knows of rw comes from the `rw` program.

import { commands, type ExtensionContext, type Uri, workspace } from "vscode";
import { run, watchReplay } from "./running";
import { Server } from "./server";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context.extensionPath);
  context.subscriptions.push(
    commands.registerCommand("rw.run", (uri?: Uri) => run(uri)),
    commands.registerCommand("rw.replay", (uri?: Uri) => watchReplay(uri)),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("rw.path")) server?.restart();
    }),
    server.files,
  );
  server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}

// Where the `rw` program is.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { commands, window, workspace } from "vscode";

/** The program to start, or undefined once the user has been told that there is none. */
export async function findProgram(): Promise<string | undefined> {
  const program = workspace.getConfiguration("rw").get<string>("path")?.trim() || "rw";
  try {
    await promisify(execFile)(program, ["lsp", "--help"], { timeout: 10_000 });
    return program;
  } catch {
    const message = `"${program} lsp" can't be started. Install or update rw, or say where it is.`;
    void window.showErrorMessage(message, "Say where it is").then((chosen) => {
      if (chosen) void commands.executeCommand("workbench.action.openSettings", "rw.path");
    });
    return undefined;
  }
}

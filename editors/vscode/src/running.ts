// Runs a script in a terminal, where it can `ask`, and shows its replay.

import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import {
  ProcessExecution,
  Task,
  TaskScope,
  tasks,
  type Uri,
  ViewColumn,
  window,
  workspace,
} from "vscode";
import { findProgram } from "./program";

export async function run(uri: Uri | undefined): Promise<void> {
  const path = await savedPath(uri);
  if (path) await runInTerminal(path, []);
}

export async function watchReplay(uri: Uri | undefined): Promise<void> {
  const path = await savedPath(uri);
  if (!path) return;
  const folder = await mkdtemp(join(tmpdir(), "rw-"));
  try {
    const page = join(folder, "replay.html");
    await runInTerminal(path, ["--quiet", "--html", page]);
    // Without a replay, the terminal says why.
    if (!existsSync(page)) return;
    const [title, options] = [`Replay of ${basename(path)}`, { enableScripts: true }];
    const panel = window.createWebviewPanel("rw.replay", title, ViewColumn.Beside, options);
    panel.webview.html = await readFile(page, "utf8");
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Saves the script, and the others that are open, since it may use them. */
async function savedPath(uri = window.activeTextEditor?.document.uri): Promise<string | undefined> {
  if (!uri) return refuse("Open a script first.");
  const saved = uri.scheme === "untitled" ? await workspace.save(uri) : uri;
  if (!saved) return undefined;
  for (const document of workspace.textDocuments) {
    const isDue = document.languageId === "rw" && document.isDirty && !document.isUntitled;
    if (isDue && !(await document.save())) return undefined;
  }
  // A task fills in `${...}` wherever it finds it, and has no way to escape that.
  return saved.fsPath.includes("${") ? refuse("A path with ${ in it can't be run.") : saved.fsPath;
}

function refuse(message: string): undefined {
  void window.showErrorMessage(message);
}

/** No shell reads the arguments. It resolves when the program ends. */
async function runInTerminal(path: string, options: string[]): Promise<void> {
  const program = await findProgram();
  if (!program) return;
  const name = basename(path);
  const process = new ProcessExecution(program, ["run", ...options, "--", name], {
    cwd: dirname(path),
  });
  const task = new Task({ type: "rw" }, TaskScope.Workspace, "run", "rw", process, []);
  task.presentationOptions = { clear: true, echo: false, focus: true, showReuseMessage: false };
  const execution = await tasks.executeTask(task);
  await new Promise<void>((resolve) => {
    const listener = tasks.onDidEndTask((ended) => {
      if (ended.execution !== execution) return;
      listener.dispose();
      resolve();
    });
  });
}

// Starts and stops `rw lsp`.

import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { findProgram } from "./program";

export class Server {
  /** A file that a script uses may be changed by another program. */
  readonly files = workspace.createFileSystemWatcher("**/*.rw");
  private client: LanguageClient | undefined;
  /** Restarts take turns, since a setting changes with each key that is typed into it. */
  private restarted = Promise.resolve();

  constructor(private readonly folder: string) {}

  restart(): void {
    // The client shows its own failure to start.
    this.restarted = this.restarted.then(() => this.start()).catch(() => {});
  }

  async stop(): Promise<void> {
    if (this.client?.isRunning()) await this.client.stop();
  }

  private async start(): Promise<void> {
    await this.stop();
    const command = await findProgram();
    if (!command) return;
    // Windows looks for a program in the working folder first, so that must not be the user's.
    const server = { command, args: ["lsp"], options: { cwd: this.folder } };
    this.client = new LanguageClient("rw", server, {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "rw" })),
      synchronize: { fileEvents: this.files },
    });
    await this.client.start();
  }
}

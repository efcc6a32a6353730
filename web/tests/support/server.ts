import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";

/** A name for loopback that browsers do not trust as they do `localhost`, like a laptop's on a home network. */
export const LAN_HOST = "revanche.test";

const RUNNING = "clock_timestamp()";

const binary = process.env.REVANCHE_BINARY ?? resolve(import.meta.dirname, "../../../target/debug/revanche");

/** A `revanche dev` and its private database. */
export class Server {
  private readonly databaseUrl: string;
  private skippedSeconds = 0;
  private realTime = RUNNING;

  constructor(
    readonly url: string,
    private readonly dataDir: string,
    readonly stop = async () => {},
  ) {
    const [, , , port, sockets] = readFileSync(join(dataDir, "postgres/data/postmaster.pid"), "utf8").split("\n");
    this.databaseUrl = `postgres://postgres@${encodeURIComponent(sockets!)}:${port}/revanche`;
  }

  /** Starts one on a free port, with a new database. */
  static async start({ host = "127.0.0.1", flags = [] as string[] } = {}): Promise<Server> {
    const port = await freePort();
    const dataDir = mkdtempSync(join(tmpdir(), "revanche-web-"));
    const child = spawn(binary, ["dev", "--listen", `127.0.0.1:${port}`, "--data-dir", dataDir, ...flags], {
      stdio: ["ignore", "ignore", "inherit"],
      env: { ...process.env, RUST_LOG: "warn" },
    });
    const exited = once(child, "exit");
    await Promise.race([healthy(port), exited.then(() => Promise.reject(new Error("revanche dev stopped")))]);
    return new Server(`http://${host}:${port}`, dataDir, async () => {
      child.kill();
      await exited;
      rmSync(dataDir, { recursive: true, force: true });
    });
  }

  /** Runs SQL as the superuser and gives its rows as text. */
  sql(statement: string): string {
    return execFileSync("psql", ["-XAtqv", "ON_ERROR_STOP=1", this.databaseUrl, "-c", statement]).toString().trim();
  }

  /** Moves the game clock forward, and applies what became due. */
  skip(seconds: number): void {
    this.skippedSeconds += seconds;
    this.installClock();
  }

  /** Until `startClock`, only `skip` moves the game clock. */
  stopClock(): void {
    this.realTime = `timestamptz '${new Date().toISOString()}'`;
    this.installClock();
  }

  startClock(): void {
    this.realTime = RUNNING;
    this.installClock();
  }

  private installClock(): void {
    this.sql(`create or replace function core.now() returns timestamptz language sql volatile as $$
      select date_bin('1 millisecond', ${this.realTime} + interval '${this.skippedSeconds} seconds', 'epoch') $$`);
  }

  /** Makes an account and gives its one-time sign-in link. */
  signInLink(nickname: string, role?: string): string {
    const flags = ["--data-dir", this.dataDir, ...(role ? ["--role", role] : [])];
    const env = { ...process.env, DATABASE_URL: undefined };
    const link = new URL(execFileSync(binary, ["account", "create", nickname, ...flags], { env }).toString());
    return this.url + link.pathname + link.search;
  }
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

function healthy(port: number): Promise<void> {
  const status = () => fetch(`http://127.0.0.1:${port}/health`).then((answer) => answer.status, String);
  return expect.poll(status, { intervals: [100], timeout: 90_000 }).toBe(200);
}

// As much of WebDriver as the main paths need, for the browsers that Playwright cannot drive as they are shipped.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Point } from "tileway";

const PATIENCE_MS = 120_000;

export const BROWSERS = {
  firefox: { program: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { program: "WebKitWebDriver", capabilities: {} },
};

/** Asks until the answer is truthy. */
export async function until<Answer>(what: string, ask: () => Promise<Answer>): Promise<NonNullable<Answer>> {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS;) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}

export class Driver {
  private constructor(
    private readonly child: ChildProcess,
    private readonly session: string,
  ) {}

  static async start({ program, capabilities }: (typeof BROWSERS)[keyof typeof BROWSERS]): Promise<Driver> {
    const port = await freePort();
    const child = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    try {
      await once(child, "spawn");
      const root = `http://127.0.0.1:${port}`;
      await until(program, () => fetch(`${root}/status`).catch(() => undefined));
      const { sessionId } = await post<{ sessionId: string }>(`${root}/session`, {
        capabilities: { alwaysMatch: capabilities },
      });
      return new Driver(child, `${root}/session/${sessionId}`);
    } catch (error) {
      child.kill();
      throw error;
    }
  }

  send<Value>(command: string, body: object = {}): Promise<Value> {
    return post(`${this.session}/${command}`, body);
  }

  /** The value of an expression in the page. */
  evaluate<Value>(expression: string): Promise<Value> {
    return this.send("execute/sync", { script: `return ${expression}`, args: [] });
  }

  /** Presses the mouse at the first point, and lifts it at the last. */
  async stroke(...points: Point[]): Promise<void> {
    const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    await this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async close(): Promise<void> {
    await fetch(this.session, { method: "DELETE" }).finally(() => this.child.kill());
  }
}

async function post<Value>(url: string, body: object): Promise<Value> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(JSON.stringify(value));
  return value;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

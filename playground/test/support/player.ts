import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import type { Cell, Point } from "tileway";

const BLANK = `<link rel="icon" href="icon.svg"><script>sessionStorage.clear()</script>`;

/** A cell, or a point in the map's pixels. */
export type Spot = Cell | Point;

/** Plays the page as a person does, with the mouse, fingers and keys. It looks inside only to aim, and to check. */
export class Player {
  constructor(
    readonly page: Page,
    private readonly site: string,
  ) {}

  /** Loads the page afresh, with no earlier work, at an address such as `#tactics`. */
  async visit(address: string): Promise<void> {
    await this.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: BLANK }), {
      times: 1,
    });
    await this.page.goto(new URL("blank", this.site).href);
    await this.page.goto(new URL(address, this.site).href);
    await this.page.locator("aside").waitFor();
  }

  /** Where on the page a spot is. */
  async locate(spot: Spot): Promise<Point> {
    await this.nextFrame();
    return this.page.evaluate((spot) => {
      const { scene, stage } = window.playground;
      const { x, y } = stage.camera.toScreen("x" in spot ? spot : scene.tiles.centre(spot));
      const { left = 0, top = 0 } = document.querySelector("canvas")?.getBoundingClientRect() ?? {};
      return { x: left + x, y: top + y };
    }, spot);
  }

  async hover(spot: Spot): Promise<void> {
    const { x, y } = await this.locate(spot);
    await this.page.mouse.move(x, y);
    await this.nextFrame();
  }

  async click(spot: Spot): Promise<void> {
    const { x, y } = await this.locate(spot);
    await this.page.mouse.click(x, y);
    await this.nextFrame();
  }

  /** With a finger. */
  async touch(spot: Spot): Promise<void> {
    const { x, y } = await this.locate(spot);
    await this.page.touchscreen.tap(x, y);
    await this.nextFrame();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.locator("aside").waitFor();
  }

  /** Goes to another scene by its tab. */
  async open(title: string): Promise<void> {
    await this.page.getByRole("link", { name: title }).click();
    await this.page.locator("h2", { hasText: title }).waitFor({ state: "attached" });
  }

  async drag(from: Spot, to: Spot): Promise<void> {
    const [start, end] = [await this.locate(from), await this.locate(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
    await this.nextFrame();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
    await this.nextFrame();
  }

  async slide(name: string, value: number): Promise<void> {
    await this.page.getByRole("slider", { name }).fill(String(value));
    await this.nextFrame();
  }

  /** The latest message. */
  toast(): Promise<string> {
    return this.page.getByRole("status").innerText();
  }

  /** The figure of this name in the panel. */
  figure(name: string): Promise<string> {
    return this.page.getByRole("group", { name, exact: true }).locator("dd").innerText();
  }

  async number(name: string): Promise<number> {
    return parseFloat((await this.figure(name)).replaceAll(",", ""));
  }

  code(): Promise<string> {
    return this.page.locator("pre").innerText();
  }

  /** What a link would hold. */
  state<State>(): Promise<State> {
    return this.page.evaluate(() => window.playground.scene.save() as State);
  }

  terrain(cell: Cell): Promise<string | undefined> {
    return this.page.evaluate((cell) => window.playground.scene.grid.terrain(cell)?.name, cell);
  }

  /** The colour that is drawn at a spot, over the ground or on it, as `#rrggbbaa`. */
  async colour(spot: Spot, layer: "over" | "ground" = "over"): Promise<string> {
    return this.page.evaluate(
      ({ x, y, layer }) => {
        const canvas = document.querySelector(layer === "over" ? "canvas[role]" : "canvas") as HTMLCanvasElement;
        const { left, top } = canvas.getBoundingClientRect();
        const pixel =
          canvas.getContext("2d")?.getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1)
            .data ?? [];
        return `#${Array.from(pixel, (channel) => channel.toString(16).padStart(2, "0")).join("")}`;
      },
      { ...(await this.locate(spot)), layer },
    );
  }

  /** Presses "Share", and answers with the link. */
  async share(): Promise<string> {
    await this.press("Share");
    await this.page.getByRole("status").getByText("link").waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(button: string): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async nextFrame(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** Starts the browser that `CHROMIUM` names, or else the `chromium` on the path, with no window. */
export function launch(flags = ["--disable-gpu"]): Promise<Browser> {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (executablePath === undefined) throw new Error("there is no chromium on the path; set CHROMIUM to a browser");
  return chromium.launch({ executablePath, args: [...flags, "--disable-quic"] });
}

// Takes the README's picture of the tactics scene. The argument is the file to write.

import { launch } from "../../bindings/js/test/browser.mjs";
import { Player } from "./support/player";
import { serve } from "./support/site";

const [site, browser] = [await serve(), await launch()];
try {
  const viewport = { width: 1280, height: 790 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  const player = new Player(page, site.address);
  await player.visit("?lang=en#tactics");
  await player.nextFrame();
  await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  await site.close();
}

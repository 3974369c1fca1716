// Films the town for the README. The argument is the GIF file to write.

import { writeFile } from "node:fs/promises";
import { launch } from "../../bindings/js/test/browser.mjs";
import { gif } from "./gif";
import { Player } from "./support/player";
import { serve } from "./support/site";

/** The band of the map that has the bridge and the yard, in its own pixels. */
const SHOT = { left: 64, top: 224, right: 1344, bottom: 800 };
const [WIDTH, HEIGHT] = [720, 324];
const [FRAMES, FRAME_MS] = [42, 130];

const [site, browser] = [await serve(), await launch()];
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 2 });
  await new Player(page, site.address).visit("#town");
  const film = await page.evaluate(
    ({ SHOT, WIDTH, HEIGHT, FRAMES, FRAME_MS }) => {
      const { desk, stage } = window.playground;
      // Afresh, and with no frame of the page's own in between, so that every take is the same.
      desk.open({});
      for (let tick = 0; tick < 90; tick++) desk.scene.tick?.(1 / 60); // until the guards near the bridge
      const screen = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d") as OffscreenCanvasRenderingContext2D;
      screen.imageSmoothingQuality = "high";
      return Array.from({ length: FRAMES }, () => {
        for (let tick = 0; tick < 6; tick++) desk.scene.tick?.(FRAME_MS / 6000);
        stage.draw();
        const { left, top, right } = stage.camera.view;
        for (const canvas of document.querySelectorAll("canvas")) {
          const density = canvas.width / (right - left);
          const [width, height] = [(SHOT.right - SHOT.left) * density, (SHOT.bottom - SHOT.top) * density];
          screen.drawImage(
            canvas,
            (SHOT.left - left) * density,
            (SHOT.top - top) * density,
            width,
            height,
            0,
            0,
            WIDTH,
            HEIGHT,
          );
        }
        return new Uint8Array(screen.getImageData(0, 0, WIDTH, HEIGHT).data);
      });
    },
    { SHOT, WIDTH, HEIGHT, FRAMES, FRAME_MS },
  );
  await writeFile(process.argv[2] ?? "town.gif", gif(film, WIDTH, HEIGHT, FRAME_MS));
} finally {
  await browser.close();
  await site.close();
}

// The host of the scenarios on the real engine, in a page with a canvas of 960×640 pixels.

import { Camera, Canvas, Graphics, ImageAsset, Layers, Node, Scene, SpriteFrame, TiledMap, TiledMapAsset } from "cc";
import { Size, UITransform, director } from "cc";
import type { Host } from "./set";

const filled = new WeakMap<Graphics, number[][]>();

/** Notes what is filled, and lets the engine draw it. */
function watchGraphics(): void {
  const pen = Graphics.prototype;
  const { clear, moveTo, lineTo, fill } = pen;
  let path: number[] = [];
  pen.clear = function () {
    filled.delete(this);
    clear.call(this);
  };
  pen.moveTo = function (x, y) {
    path = [x, y];
    moveTo.call(this, x, y);
  };
  pen.lineTo = function (x, y) {
    path.push(x, y);
    lineTo.call(this, x, y);
  };
  pen.fill = function () {
    filled.set(this, [...(filled.get(this) ?? []), [this.fillColor.a, ...path]]);
    fill.call(this);
  };
}

export function realHost(): Host {
  watchGraphics();
  return {
    scene() {
      const [scene, canvas, eye] = [new Scene("test"), new Node("Canvas"), new Node("Camera")];
      canvas.layer = Layers.Enum.UI_2D;
      canvas.parent = scene;
      eye.parent = canvas;
      canvas.setPosition(480, 320);
      canvas.addComponent(UITransform).setContentSize(960, 640);
      const camera = eye.addComponent(Camera);
      Object.assign(camera, { projection: Camera.ProjectionType.ORTHO, far: 2000, visibility: Layers.Enum.UI_2D });
      canvas.addComponent(Canvas).cameraComponent = camera;
      director.runSceneImmediate(scene);
      return canvas;
    },
    frames(count) {
      for (let frame = 0; frame < count; frame++) director.tick(1 / 60);
    },
    tap({ x, y }) {
      for (const type of ["mousedown", "mouseup"]) {
        const event = new MouseEvent(type, { clientX: x, clientY: 640 - y, bubbles: true });
        document.querySelector("canvas")?.dispatchEvent(event);
      }
    },
    tiledMap(node, tmxXmlStr) {
      const picture = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
      node.addComponent(TiledMap).tmxAsset = Object.assign(new TiledMapAsset(), {
        tmxXmlStr,
        spriteFrames: [SpriteFrame.createWithImage(new ImageAsset(picture))],
        spriteFrameNames: ["land.png"],
        spriteFrameSizes: [new Size(32, 32)],
      });
    },
    filled: (graphics) => filled.get(graphics) ?? [],
  };
}

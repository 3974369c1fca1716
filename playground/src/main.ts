import { SCENES } from "./scenes";
import { App } from "./shell/app";

declare global {
  interface Window {
    /** For the browser's console, and for the tests. Try `playground.scene.grid.route([0, 1], [9, 9])`. */
    playground: App;
  }
}

window.playground = new App(document.getElementById("app") ?? document.body, SCENES);

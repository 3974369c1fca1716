import type { Player, Spot } from "./player";

/** A way to point, for tests that must hold for each. */
interface Hand {
  readonly name: string;
  of(devices: { player: Player; phone: Player }): Player;
  tap(user: Player, spot: Spot): Promise<void>;
  drag(user: Player, from: Spot, to: Spot): Promise<void>;
}

export const HANDS: Hand[] = [
  {
    name: "a mouse",
    of: ({ player }) => player,
    tap: (user, spot) => user.click(spot),
    drag: (user, from, to) => user.drag(from, to),
  },
  {
    name: "a finger",
    of: ({ phone }) => phone,
    tap: (user, spot) => user.touch(spot),
    async drag(user, from, to) {
      const [start, end] = [await user.locate(from), await user.locate(to)];
      const screen = await user.page.context().newCDPSession(user.page);
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await user.nextFrame();
    },
  },
];

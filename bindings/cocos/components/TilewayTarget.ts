import { Component, _decorator } from "cc";

const { ccclass, disallowMultiple, menu, property } = _decorator;

/**
 * Something to tap and walk up to, such as a chest or a villager. A tap on its node's rectangle sends the agents that
 * walk to taps. Its node emits `reached`, with the agent, when one has come.
 */
@ccclass("TilewayTarget")
@menu("Tileway/Target")
@disallowMultiple
export class TilewayTarget extends Component {
  @property({ min: 0, step: 1, tooltip: "How many steps from it an agent stops. With 0 it walks onto it" })
  within = 1;

  /** Creator shows a component's tick box only if it has such a method. The map looks at `enabled` itself. */
  protected onEnable(): void {
    return;
  }
}

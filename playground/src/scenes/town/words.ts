import { bilingual } from "../../ui/language";

export const words = bilingual(
  {
    title: "Town",
    intro:
      "Hundreds walk at once, and none collide. Tap to send the guards, drag a box to pick some, or tap a door to shut it.",
    walking: "Walking",
    cost: "Frame cost",
    arrivals: "Arrivals",
    selectAll: "Select all guards",
    play: "Play",
    pause: "Pause",
    villagers: "Villagers",
    shut: { north: "Shut north", west: "Shut west", south: "Shut south" },
    guard: "Your guards",
    dog: "Follows the first guard",
    nobody: "No guard is selected. Tap one, or drag a box round some.",
    noRoom: "Nobody can stand there.",
    noWay: "The guards have no way there. Open a door.",
  },
  {
    title: "小镇",
    intro: "几百人同时行走，互不相撞。点击地面派出卫兵，拖动可框选卫兵，点击院门可开关。",
    walking: "行走中",
    cost: "引擎每帧耗时",
    arrivals: "抵达次数",
    selectAll: "全选卫兵",
    play: "播放",
    pause: "暂停",
    villagers: "村民",
    shut: { north: "关北门", west: "关西门", south: "关南门" },
    guard: "你的卫兵",
    dog: "跟随第一名卫兵",
    nobody: "还没有选中卫兵。请点击一名，或拖动框选。",
    noRoom: "那里不能站人。",
    noWay: "卫兵无路可走，请打开一扇门。",
  },
);

import { bilingual } from "../../ui/language";

export const words = bilingual(
  {
    title: "Defence",
    intro:
      "A thousand creeps share one flow field. Tap or drag to build walls, or to take them away. Try to seal the castle off.",
    creeps: "Creeps",
    shortestWay: "Shortest way",
    arrivals: "Got through",
    play: "Play",
    pause: "Pause",
    arrows: "Show the flow field",
    gate: "Gate",
    castle: "Castle",
    seals: "Would seal the way",
    refused: "Refused: that wall would seal the way from a gate.",
  },
  {
    title: "塔防",
    intro: "一千只小怪共用一个流场。点击或拖动来建墙、拆墙。试试看能不能把城堡围死。",
    creeps: "小怪",
    shortestWay: "最短路程",
    arrivals: "已抵达",
    play: "播放",
    pause: "暂停",
    arrows: "显示流场",
    gate: "入口",
    castle: "城堡",
    seals: "会堵死道路",
    refused: "不能建在这里：这堵墙会堵死入口到城堡的路。",
  },
);

// "tileway/tmx": the reader for `gridFromTiledMap`, which only games that read a TiledMap as they run need carry.

import plain from "plain:tmx";
import { tmxReader } from "../cocos/tiled/reader";

tmxReader.plain = plain;

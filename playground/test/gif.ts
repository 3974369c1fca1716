import gifenc from "gifenc";

const COLOURS = 31;
/** A frame stays under the next one. */
const KEEP = 1;

/** An endless animation of these RGBA frames. Each holds only the pixels that differ from the one before. */
export function gif(frames: readonly Uint8Array[], width: number, height: number, delay: number): Uint8Array {
  const colours = gifenc.quantize(frames[0] ?? new Uint8Array(), COLOURS);
  const indexed = frames.map((frame) => gifenc.applyPalette(frame, colours));
  const encoder = gifenc.GIFEncoder();
  indexed.forEach((frame, index) => {
    const changes = frame.map((colour, pixel) => (colour === indexed[index - 1]?.[pixel] ? colours.length : colour));
    const palette = index === 0 ? [...colours, [0, 0, 0]] : undefined;
    const options = { palette, delay, transparent: true, transparentIndex: colours.length, dispose: KEEP };
    encoder.writeFrame(changes, width, height, options);
  });
  encoder.finish();
  return encoder.bytes();
}

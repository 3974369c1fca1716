// A scene's state as a part of an address: JSON, deflated with a checksum, in base64url.

const MOST_CHARACTERS = 64_000;
const MOST_JSON_BYTES = 256_000;

export class LinkTooLong extends Error {}

export async function pack(state: object): Promise<string> {
  const json = new Blob([JSON.stringify(state)]);
  if (json.size > MOST_JSON_BYTES) throw new LinkTooLong();
  const text = toBase64(await drain(json.stream().pipeThrough(new CompressionStream("deflate"))));
  if (text.length > MOST_CHARACTERS) throw new LinkTooLong();
  return text;
}

export async function unpack(text: string): Promise<unknown> {
  if (text.length > MOST_CHARACTERS) throw new LinkTooLong();
  const inflated = new Blob([fromBase64(text)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return JSON.parse(new TextDecoder().decode(await drain(inflated)));
}

export function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

/** Reads a stream to its end, but gives up as soon as it is too long: a short link can inflate a thousandfold. */
async function drain(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const bytes = new Uint8Array(MOST_JSON_BYTES);
  for (let length = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, length);
    if (length + value.length > bytes.length) throw new LinkTooLong();
    bytes.set(value, length);
    length += value.length;
  }
}

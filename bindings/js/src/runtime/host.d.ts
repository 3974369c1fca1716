// What a runtime may or may not have, and the modules that the build makes from the Rust.

interface WasmHost {
  instantiate(source: unknown, imports: object): Promise<unknown>;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: import("./memory").Exports };
}

declare const WebAssembly: WasmHost | undefined;
declare const WXWebAssembly: WasmHost | undefined;
declare const TTWebAssembly: WasmHost | undefined;

declare const FinalizationRegistry:
  | (new <T>(cleanUp: (held: T) => void) => {
      register(target: object, held: T, token: object): void;
      unregister(token: object): void;
    })
  | undefined;

/** The version in package.json. */
declare const VERSION: string;

declare module "wasm:*" {
  const base64: string;
  export default base64;
}

declare module "plain:*" {
  export default function instantiate(): import("./memory").Exports;
}

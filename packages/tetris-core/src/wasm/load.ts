// The modules of assembly/ are part of the bundle, in hexadecimal. They compile at their first use,
// with no `await`. Browsers allow that for modules of up to 8 MB, and ours have a few kB.

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** The widest board that the modules take, since a row is a 16-bit lane. */
export const MAX_SIMD_COLS = 16;

/** What every module exports. An address is that of a buffer in its memory. */
export interface ModuleExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly piecesAddress: Address;
}

export interface Address {
  readonly value: number;
}

/**
 * Returns a function that makes an instance of a module. That gives `undefined` where the engine has
 * no WebAssembly SIMD, or the page's policy forbids it. The caller then takes the JavaScript path.
 */
export function moduleLoader<Exports>(hex: string): () => Exports | undefined {
  let module: object | undefined;
  let hasFailed = false;
  return () => {
    if (hasFailed) return undefined;
    try {
      module ??= new WebAssembly.Module(
        Uint8Array.from(hex.match(/../g)!, (byte) => parseInt(byte, 16)),
      );
      return new WebAssembly.Instance(module).exports as Exports;
    } catch {
      hasFailed = true;
      return undefined;
    }
  };
}

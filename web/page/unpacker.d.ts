// The module that wasm-bindgen generates from web/unpacker.

export default function init(options: { module_or_path: URL }): Promise<unknown>;

export function unpack(packed: Uint8Array): Uint8Array | undefined;

// The module that wasm-bindgen generates.

export default function init(options: {
  module_or_path: Uint8Array;
}): Promise<{ memory: WebAssembly.Memory; frame(): void }>;

export function learnLanguage(bytes: Uint8Array): boolean;
export function openGame(): void;
export function turn(): Float32Array;
export function hasNewPicture(): boolean;

// What miniquad's classic script, gl.js, declares.
declare var plugins: unknown[];
declare var wasm_exports: object;
declare var wasm_memory: WebAssembly.Memory;
declare var into_sapp_keycode: (code: string) => number | undefined;
declare function init_plugins(plugins: unknown[]): void;

/** Defined by a test that wants to hear what the game announces. */
declare var cairnfallAnnounce: ((json: string) => void) | undefined;

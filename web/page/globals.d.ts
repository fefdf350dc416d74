// What miniquad's classic script, gl.js, declares.
declare var plugins: unknown[];
declare var wasm_exports: { frame(): void; key_press?(codePoint: number): void };
declare var wasm_memory: WebAssembly.Memory;
declare var into_sapp_keycode: (code: string) => number | undefined;
declare function init_plugins(plugins: unknown[]): void;

/** Only Chromium has it, and only in a secure context. */
interface Navigator {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Defined by a test that wants to hear what the game announces. */
declare var cairnfallAnnounce: ((json: string) => void) | undefined;

/** Defined by web/curtain.js. */
declare var cairnfallCurtain: {
  /** Opens the version that is kept for playing offline, or else says that the game could not be loaded. */
  failLoading(detail: string): void;
  /** Every file is here, so a wait from now on is not a stalled download. */
  finishLoading(): void;
  hasProblem(): boolean;
  /** The site has another version, and this one was opened for the sake of the tab's room. */
  isHeldBack: boolean;
  /** The tag of the language to open the game in. */
  language: string;
  lift(): void;
  lower(): void;
  /** The game waits for a file again. */
  resumeLoading(): void;
  /** `problem` is the id of a message, after its `curtain_`. */
  showProblem(problem: string, detail?: string): void;
  showProgress(fraction: number): void;
};

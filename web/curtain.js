// What covers the game: the loading bar, and any problem that ends it. The site builder puts this script
// inside index.html, so it runs when nothing else arrives. It keeps to ES2015, for the browsers it turns away.

window.cairnfallCurtain = (() => {
  /**
   * The site builder fills in every language, English first, with the messages whose ids begin with `curtain_`.
   * @type {{ tags: string[], words: Record<string, string> }[]}
   */
  const LANGUAGES = JSON.parse("{languages}");
  /** Milliseconds in which nothing arrives before a download counts as stalled. */
  const PATIENCE = 15000;
  /** In the query, this asks the service worker for the version that it has kept, or for the one named. */
  const KEPT = "kept";
  /** Where page/platform/tab.js names the version that this tab is in a room with. */
  const ROOM_VERSION = `cairnfall/room-version ${new URL(".", location.href).pathname}`;
  /** A module with one table of `externref`: reference types are the newest wasm that the game uses. */
  const REFERENCE_TYPES = [0, 97, 115, 109, 1, 0, 0, 0, 4, 4, 1, 111, 0, 0];

  const curtain = /** @type {HTMLElement} */ (document.querySelector("#curtain"));
  let { tags, words } = chooseLanguage();
  let hasProblem = false;
  let isLoading = true;
  let stallTimer = 0;
  /** @type {string | null} What this page's address asked the service worker for. */
  let keptVersion = null;

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   */
  function part(tag) {
    return /** @type {HTMLElementTagNameMap[Tag]} */ (curtain.querySelector(tag));
  }

  function storedLanguage() {
    try {
      return JSON.parse(String(localStorage.getItem("cairnfall/settings"))).display.language;
    } catch (_) {
      return "";
    }
  }

  /** As `best_match` in crates/language will, once the game is here: a tag loses its last part until it matches. */
  function chooseLanguage() {
    for (const wanted of [storedLanguage()].concat(navigator.languages)) {
      for (const parts = String(wanted).trim().toLowerCase().split(/[-_]/); parts.length; parts.pop()) {
        const found = LANGUAGES.find(({ tags }) => tags.some((tag) => tag.toLowerCase() === parts.join("-")));
        if (found) return found;
      }
    }
    return LANGUAGES[0];
  }

  function takeLanguage() {
    ({ tags, words } = chooseLanguage());
    document.documentElement.lang = tags[0];
    part("button").textContent = words.reload;
    part("progress").setAttribute("aria-label", words.loading);
  }

  /** @param {string} sentence shown with the Reload button; an empty one takes both away */
  function say(sentence) {
    part("p").textContent = sentence;
    part("button").hidden = !sentence;
    part("progress").hidden = Boolean(sentence);
  }

  /**
   * Only the first problem is shown, since later ones follow from it.
   * @param {string} problem
   */
  function showProblem(problem, detail = "") {
    if (hasProblem) return;
    finishLoading();
    hasProblem = true;
    takeLanguage();
    console.error(words[problem], detail);
    curtain.hidden = false;
    say(words[problem]);
    part("pre").textContent = detail;
    // Taking the keyboard from the game is enough: on the button, a hard drop would press it unread.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /** @param {number} fraction */
  function showProgress(fraction) {
    if (!isLoading) return;
    part("progress").value = fraction;
    say("");
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => openKeptVersion() || say(words.stalled), PATIENCE);
  }

  function resumeLoading() {
    isLoading = !hasProblem;
  }

  function finishLoading() {
    if (isLoading) say("");
    isLoading = false;
    clearTimeout(stallTimer);
  }

  /** @param {string} detail */
  function failLoading(detail) {
    if (isLoading && !openKeptVersion()) showProblem("not_loaded", detail);
  }

  /** @returns {boolean} whether there is one to try */
  function openKeptVersion(version = "") {
    if (!hasKeptVersion()) return false;
    finishLoading();
    const address = new URL(location.href);
    address.searchParams.set(KEPT, version);
    location.replace(address.href);
    return true;
  }

  /** A worker takes charge only once it has every file. It is asked once, or the page could go round in circles. */
  function hasKeptVersion() {
    // There is none over plain http, and a browser that forbids storage may refuse even to say so.
    try {
      return keptVersion === null && Boolean(navigator.serviceWorker.controller);
    } catch (_) {
      return false;
    }
  }

  function roomVersion() {
    try {
      return sessionStorage.getItem(ROOM_VERSION);
    } catch (_) {
      return null;
    }
  }

  function begin() {
    takeLanguage();
    part("button").addEventListener("click", () => location.reload());
    // The page is written in ES2022, and this is the last of it that Safari gained.
    if (!Array.prototype.at) return showProblem("too_old");
    if (typeof WebAssembly === "undefined") return showProblem("no_webassembly");
    if (!WebAssembly.validate(new Uint8Array(REFERENCE_TYPES))) return showProblem("too_old");

    // Out of the address, so that a reload tries the network again.
    const address = new URL(location.href);
    keptVersion = address.searchParams.get(KEPT);
    address.searchParams.delete(KEPT);
    if (keptVersion !== null) history.replaceState(history.state, "", address.href);

    const needed = roomVersion();
    if (needed && needed !== "{game}" && hasKeptVersion()) {
      // Or this version's scripts would run while the other is fetched.
      stop();
      return void openKeptVersion(needed);
    }

    // miniquad stops the page with a dialog over extensions that the game never uses, which WebKit may lack.
    window.alert = (message) => console.warn(message);
    addEventListener("error", noticeBrokenScript, { capture: true });
    showProgress(0);
  }

  /** @param {ErrorEvent} event from a script that did not arrive, or that arrived damaged */
  function noticeBrokenScript({ target, filename, message }) {
    const address = target instanceof HTMLScriptElement ? target.src : filename;
    // An extension's scripts can fail too.
    if (address && address.includes("{game}")) failLoading(message || `${address} did not arrive.`);
  }

  begin();
  return {
    failLoading,
    finishLoading,
    hasProblem: () => hasProblem,
    isHeldBack: Boolean(keptVersion),
    language: tags[0],
    lift: () => void (curtain.hidden = !hasProblem),
    lower: () => void (curtain.hidden = false),
    resumeLoading,
    showProblem,
    showProgress,
  };
})();

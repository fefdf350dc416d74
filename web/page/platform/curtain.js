// The modules' way to the curtain, whose own script is web/curtain.js.

export const {
  failLoading,
  finishLoading,
  hasProblem,
  isHeldBack,
  language,
  lift,
  lower,
  resumeLoading,
  showProblem,
  showProgress,
} = window.cairnfallCurtain;

/** @param {string} detail */
export function showCrash(detail) {
  showProblem("crashed", detail);
}

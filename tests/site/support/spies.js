// Each of these runs in the page.

/** Counts the tones that are started in `window.tones`. */
export function countTones() {
  const { start } = OscillatorNode.prototype;
  window.tones = 0;
  OscillatorNode.prototype.start = function (...when) {
    window.tones++;
    start.apply(this, when);
  };
}

/** A window that fills the screen cannot be resized. */
export function stayInWindow() {
  Element.prototype.requestFullscreen = async () => {};
}

/** Runs in a worker, and makes it die. */
export function crash() {
  setTimeout(() => {
    throw new Error("Killed");
  });
}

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

/** Counts the jobs that have ended in `window.lastReports`. A last report's message starts with two ones. */
export function noteLastReports() {
  window.lastReports = 0;
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => (window.lastReports += data[0] === 1 && data[1] === 1));
    }
  };
}

// The one script of the sandbox's frame. It is inline there, so the policy in docs/deployment.md
// has its hash, and any change to it is a change that every host must make.
onmessage = ({ data: { script, files }, ports }) => {
  const worker = new Worker(script, { type: "module" });
  worker.onerror = () => parent.postMessage("refused", "*");
  worker.postMessage(files, [...ports]);
};
parent.postMessage("opened", "*");

import "attrition-engine/elements";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data: report }) => {
  document.querySelector("output").textContent = `signature ${report.signature}`;
};

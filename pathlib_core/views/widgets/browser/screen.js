// Shared by frames.js and grid_input.js: shows a frame's picture and its words in one move.

const PATIENCE = 8000; // ms without an answer before we ask the kernel again
const SILENT = "No answer from the kernel. If it was restarted, choose Run ▸ Run All Cells.";

// Saving and running belong to JupyterLab. A plain key does not: "r" would make the cell raw.
const isForLab = (event) =>
  event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");

function guardKeys(event) {
  if (!event.target.closest?.(".pc-screen, .widget-vbox:has(.pc-screen)")) return;
  event.target.toggleAttribute("data-lm-suppress-shortcuts", !isForLab(event));
}
addEventListener("keydown", (window.pcGuardKeys ??= guardKeys), true);

function element(tag, className, parent, properties = {}) {
  const node = Object.assign(document.createElement(tag), { className, ...properties });
  parent?.append(node);
  return node;
}

function button(parent, textContent, onclick) {
  return element("button", "jupyter-button", parent, { type: "button", textContent, onclick });
}

// A loaded image with sync decoding paints whole, together with its words.
// `image.decode()` would do that too, but it waits for a browser frame or two.
async function load(frame, png) {
  if (frame.error) return frame;
  const image = element("img", "", null, { alt: frame.alt, width: frame.width, draggable: false });
  const url = URL.createObjectURL(new Blob([png], { type: "image/png" }));
  try {
    await new Promise((onload, onerror) => {
      Object.assign(image, { decoding: "sync", onload, onerror, src: url });
    });
    return { ...frame, image };
  } catch {
    return { ...frame, error: "The browser could not show this frame." };
  } finally {
    URL.revokeObjectURL(url);
  }
}

function makeScreen(el, model) {
  const root = element("div", "pc-screen", el);
  const bar = element("div", "pc-bar", root);
  const notice = element("pre", "pc-notice", root, { role: "alert" });
  const above = element("div", "pc-above", root, { ariaLive: "polite" });
  const row = element("div", "pc-row", root);
  const stage = element("div", "pc-stage", row);
  const beside = element("div", "pc-beside", row);
  let image = element("img", "", stage);

  function show(frame) {
    notice.textContent = frame.error ?? "";
    root.classList.toggle("pc-failed", Boolean(frame.error));
    if (frame.error) return;
    // The words never shrink, so the picture below them does not bob up and down.
    above.style.minHeight = `${frame.above ? above.offsetHeight : 0}px`;
    const unfolded = beside.querySelector("details")?.open;
    above.innerHTML = frame.above; // Python has escaped any text in these
    beside.innerHTML = frame.beside;
    if (unfolded) beside.querySelector("details").open = true;
    if (image !== frame.image) image.replaceWith(frame.image);
    image = frame.image;
  }

  function silent() {
    notice.textContent = SILENT;
    root.classList.add("pc-failed");
  }

  function send(message) {
    try {
      model.send(message);
    } catch {
      silent(); // the kernel that made this widget is gone
    }
  }

  model.on("comm_live_update", silent);
  return { root, bar, stage, beside, notice, show, silent, send };
}

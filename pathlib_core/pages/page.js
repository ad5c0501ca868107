// Sliders over frames that came with the page. A frame holds only the pixels that changed.

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function start(root, { sliders, at, marks, playable, frames, texts }) {
  root.replaceChildren();
  const inputs = Object.entries(sliders).map(([name, values], axis) => {
    const label = add(root, "label", { textContent: name });
    const input = add(label, "input", { type: "range", max: values.length - 1, value: at[axis] });
    return Object.assign(input, { values, readout: add(label, "output"), oninput: show });
  });
  const bar = add(root, "div");
  const above = add(root, "div", { ariaLive: "polite" });
  const row = add(root, "div", { className: "pc-row" });
  const canvas = add(row, "canvas", { role: "img" });
  const beside = add(row, "div", { className: "pc-beside" });
  let drawn = -1;
  let drawing = Promise.resolve();

  async function draw() {
    const wanted = inputs.reduce((n, input) => n * input.values.length + input.valueAsNumber, 0);
    let from = wanted;
    while (!frames[from].whole && from !== drawn + 1) from--;
    const run = frames.slice(from, wanted + 1);
    for (const frame of run) {
      frame.image ??= Object.assign(new Image(), { src: `data:image/png;base64,${frame.png}` });
      frame.ready ??= new Promise((loaded) => (frame.image.onload = loaded));
    }
    await Promise.all(run.map((frame) => frame.ready));
    for (const { image, whole } of run) {
      if (whole) Object.assign(canvas, { width: image.width, height: image.height });
      canvas.getContext("2d").drawImage(image, 0, 0);
    }
    const frame = frames[(root.dataset.at = drawn = wanted)];
    canvas.style.width = `${frame.width}px`;
    canvas.ariaLabel = frame.alt;
    above.style.minHeight = `${above.offsetHeight}px`; // so that the picture does not bob
    above.innerHTML = texts[frame.above]; // Python has escaped any text in these
    beside.innerHTML = texts[frame.beside];
  }

  function show() {
    for (const input of inputs) input.readout.value = input.values[input.value];
    drawing = drawing.then(draw);
  }

  if (playable) {
    const [input] = inputs;
    const button = (textContent, onclick) => add(bar, "button", { textContent, onclick });
    let timer = null;
    const play = (on) => {
      clearInterval(timer);
      timer = on ? setInterval(() => go(input.valueAsNumber + 1, true), 400) : null;
      toggle.textContent = on ? "Pause" : "Play";
    };
    const go = (step, playing) => {
      input.value = step;
      if (!playing || input.value === input.max) play(false);
      show();
    };
    button("Back", () => go(input.valueAsNumber - 1));
    const toggle = button("Play", () => {
      if (!timer && input.value === input.max) go(0);
      play(!timer);
    });
    button("Forward", () => go(input.valueAsNumber + 1));
    for (const [name, step] of Object.entries(marks)) button(name, () => go(step));
  }
  show();
}

for (const data of document.querySelectorAll(".pc-offline > script")) {
  start(data.parentElement, JSON.parse(data.textContent));
}

// Added to every page of the benchmark, before the page's own scripts.
globalThis.stamps = {};
new MutationObserver(() => {
  const shown = document.querySelector("[data-testid=test-accuracy]")?.textContent;
  if (shown) stamps.result ??= performance.now();
  if (document.documentElement?.dataset.python === "ready") stamps.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-python", "aria-busy"] });

globalThis.until = (element, isTrue) =>
  new Promise((resolve) => {
    if (isTrue()) return resolve();
    const observer = new MutationObserver(() => {
      if (!isTrue()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(element, { subtree: true, attributes: true, childList: true });
  });

// Times one action until the first answer shows, until the picture is laid out, and to the end.
globalThis.timeAction = async (results, act, pause = 40) => {
  await new Promise((resume) => setTimeout(resume, pause));
  const began = performance.now();
  const laidOut = () => document.body.offsetHeight && performance.now() - began;
  const bar = results.querySelector(".progress");
  bar.removeAttribute("style");
  act();
  await until(results, () => results.ariaBusy === "false" || bar.style.scale);
  const inPage = performance.now() - began;
  const first = laidOut();
  const progress = results.ariaBusy === "true";
  await until(results, () => results.ariaBusy === "false");
  const drawn = laidOut();
  await until(results, () => results.dataset.state !== "working");
  return { inPage, first, drawn, progress };
};

globalThis.timeMove = (name, value, pause) => {
  const inputs = [...document.getElementsByName(name)];
  const input = inputs.find((each) => each.type === "radio" && each.value === value) ?? inputs[0];
  input.closest("[data-testid=results]").scrollIntoView();
  const act = () => {
    if (input.type === "radio" || input.type === "checkbox") return input.click();
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return timeAction(input.closest("[data-testid=results]"), act, pause);
};

globalThis.timeDrawing = () => {
  document.querySelector('[name="vote.tool"][value="1"]').click();
  const plot = document.querySelector("[data-gesture=edit]");
  const { x, y, width } = plot.querySelector(".frame").getBoundingClientRect();
  const at = { clientX: x + Math.random() * width, clientY: y + Math.random() * width };
  const tap = () => plot.dispatchEvent(new PointerEvent("pointerup", { ...at, bubbles: true }));
  return timeAction(plot.closest("[data-testid=results]"), tap);
};

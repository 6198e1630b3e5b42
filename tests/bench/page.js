// What the browser benchmark runs inside the page, as `window.bench`.

export function install() {
  const frame = () => new Promise(requestAnimationFrame);
  const element = () => document.querySelector("main > lightbulb-game, main > path-game");
  const inside = (selector) => element().shadowRoot.querySelector(selector);
  const button = (name) =>
    [document, element().shadowRoot]
      .flatMap((root) => [...root.querySelectorAll("button")])
      .find((button) => (button.ariaLabel ?? button.textContent) === name);
  const until = async (test) => {
    while (!test()) await frame();
  };
  const settled = () => until(() => !document.querySelector(".busy"));

  /** A cell near the top left, and so in view, for each step. */
  const cell = (step) => [
    step % Math.min(element().size.rows, 20),
    (step * 7) % Math.min(element().size.cols, 20),
  ];
  function pointer(type, step) {
    const { x, y, width } = element().cellRect(...cell(step));
    const init = {
      clientX: x + width / 2,
      clientY: y + width / 2,
      pointerId: 1,
      isPrimary: true,
      pointerType: "mouse",
    };
    inside(".sheet").dispatchEvent(new PointerEvent(type, init));
  }

  const steps = {
    idle: () => {},
    // Every second edit takes the last one back, so that a Path board does not stay cut.
    edit: (step) => element().toggle(...cell(step >> 1)),
    drag: (step) => {
      if (step % 10 === 0) element().undo();
      pointer(step % 10 ? "pointermove" : "pointerdown", step * 2);
    },
    hover: (step) => pointer("pointermove", step),
    scroll: () => inside(".scroller").scrollBy(9, 37),
    zoom: (step) => button(step % 4 < 2 ? "Zoom in" : "Zoom out")?.click(),
  };

  const actions = {
    async paste(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const start = performance.now();
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      await settled();
      return start;
    },
    random: () => button("Random").click(),
    share: () => button("Share").click(),
    async export() {
      const saved = new Promise((resolve) => (HTMLAnchorElement.prototype.click = resolve));
      (button("SVG") ?? button("Text file")).click();
      await saved;
      document.querySelector("dialog[open]").close();
    },
    hint: () => button("Hint").click(),
    async reply() {
      const board = element();
      const moved = new Promise((resolve) => board.addEventListener("move", resolve, { once: true }));
      Object.assign(board, { mode: "play", first: "opponent" });
      await moved;
    },
    puzzle: () =>
      void Object.assign(element(), { mode: "puzzle", level: 3, seed: Math.floor(Math.random() * 1e6) }),
  };

  window.bench = {
    /** Mean milliseconds a frame, with one step in each. */
    async frames(name, count = 60) {
      const { scrollHeight, clientHeight } = inside(".scroller");
      if ((name === "zoom" && !button("Zoom in")) || (name === "scroll" && scrollHeight <= clientHeight))
        return null;
      let start;
      let changes = 0;
      element().onchange = () => changes++;
      for (let step = -10; step < count; step++) {
        await frame();
        if (step === 0) start = performance.now();
        steps[name](step + 10);
      }
      await frame();
      const mean = (performance.now() - start) / count;
      if (["edit", "drag"].includes(name) && changes < 10)
        throw new Error(`${name} hardly changed the board`);
      pointer("pointerleave", 0);
      if (name === "drag") element().undo();
      inside(".scroller").scrollTo(0, 0);
      return mean;
    },

    /** Milliseconds until the result is painted, and the longest task meanwhile if it reached 50. */
    async once(name, input) {
      let longest = 0;
      await frame();
      const observer = new PerformanceObserver((list) => {
        longest = Math.max(longest, ...list.getEntries().map((entry) => entry.duration));
      });
      observer.observe({ type: "longtask" });
      await new Promise((resolve) => setTimeout(resolve));
      const called = performance.now();
      const start = (await actions[name](input)) ?? called;
      await settled();
      await frame();
      await new Promise((resolve) => setTimeout(resolve));
      const total = performance.now() - start;
      await new Promise((resolve) => setTimeout(resolve, 700));
      observer.disconnect();
      return { total, longest };
    },

    async edits(count) {
      for (let step = 0; step < count; step++) {
        steps.edit(step);
        if (step % 50 === 0) await frame();
      }
    },

    async churn(count) {
      for (let step = 0; step < count; step++) {
        const board = Object.assign(document.createElement("path-game"), { board: "#../..." });
        document.body.append(board);
        await board.ready;
        board.remove();
      }
    },
  };

  // The time from navigation to the first frame with a verdict.
  window.firstVerdict = until(() => element()?.shadowRoot?.querySelector("[role=status]")?.textContent).then(
    () => performance.now(),
  );
}

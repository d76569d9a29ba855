/* What the figures share: state, controls, gliding, reset and announcements.

   Widgets.define(name, (figure, data) => draw) sets up each figure of that name on the page.
   draw(state) paints the panels and returns the texts of the readouts, by name. One named `spoken`
   is for screen readers alone. */
(() => {
  "use strict";

  const QUIET_MS = 400; // a screen reader hears the values once they have stopped changing
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  const mix = (from, to, t) =>
    Array.isArray(to) ? to.map((end, i) => mix(from[i], end, t)) : from + (to - from) * t;
  const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

  /** A direction's slope. A steep one drops its decimals, to fit in a readout. */
  function slopeText(v, places = 2) {
    const { number, slope } = Widgets.arithmetic;
    const steepness = Math.abs(slope(v));
    return steepness > 1e9 ? number(Infinity) : number(slope(v), steepness < 100 ? places : 0);
  }

  /** The text sits in a box of its own, which CSS seals off so that the page is not laid out again. */
  function readoutIn(element) {
    const [box, node] = [document.createElement("span"), new Text(element.textContent)];
    box.append(node);
    element.replaceChildren(box);
    return { name: element.dataset.show, node };
  }

  class Figure {
    constructor(root) {
      Object.assign(this, { root, touched: false, glides: new Map(), frame: 0 });
      this.panels = [...root.querySelectorAll(".widget-panel")].map((el) => new Widgets.Panel(el));
      this.inputs = [...root.querySelectorAll("input")];
      this.readouts = [...root.querySelectorAll("[data-show]")].map(readoutIn);
      this.actions = { reset: () => this.reset() };

      root.addEventListener("submit", (event) => event.preventDefault());
      root.addEventListener("click", ({ target }) => {
        this.actions[target.closest("button")?.name]?.();
      });
      root.addEventListener("input", ({ target: { name, type, value, checked } }) => {
        this.set({ [name]: type === "checkbox" ? checked : Number(value) });
        this.actions[name]?.();
      });
    }

    /** Give the opening state. A control shows and sets the entry that has its name. */
    begin(start) {
      this.start = start;
      this.state = structuredClone(start);
      return this.state;
    }

    /** Say what a button does, or what else follows when a control changes. */
    on(name, action) {
      this.actions[name] = action;
    }

    reset() {
      this.set(structuredClone(this.start));
    }

    set(changes) {
      for (const key of Object.keys(changes)) this.glides.delete(key);
      Object.assign(this.state, changes);
      this.touched = true;
      this.redraw();
    }

    /** Move numbers, or arrays of them, smoothly: or at once, if the reader prefers that. */
    glide(changes, ms = 700) {
      if (reducedMotion.matches) return this.set(changes);
      for (const [key, to] of Object.entries(changes)) {
        this.glides.set(key, { from: this.state[key], to, ms, began: performance.now() });
      }
      this.set({});
    }

    redraw() {
      this.frame ||= requestAnimationFrame(() => {
        this.frame = 0;
        for (const [key, { from, to, ms, began }] of this.glides) {
          const t = (performance.now() - began) / ms;
          this.state[key] = t < 1 ? mix(from, to, (1 - Math.cos(Math.PI * t)) / 2) : to;
          if (t >= 1) this.glides.delete(key);
        }
        this.paint();
        if (this.glides.size) this.redraw();
      });
    }

    paint() {
      if (this.panels.some(({ width }) => !width)) return; // hidden, as it is in print
      const texts = this.draw(this.state);
      this.panels.forEach((panel) => panel.finish());
      for (const { name, node } of this.readouts) {
        const text = String(texts[name] ?? "—");
        if (node.data !== text) node.data = text;
      }
      for (const input of this.inputs) {
        const value = this.state[input.name];
        if (input.type === "range") {
          if (input.valueAsNumber !== value) input.value = value;
          input.ariaValueText = texts[input.name];
        } else input.checked = input.type === "radio" ? Number(input.value) === value : value;
      }
      clearTimeout(this.quiet);
      if (this.touched) this.quiet = setTimeout(() => this.announce(texts), QUIET_MS);
    }

    announce({ spoken = [] }) {
      const shown = [...this.root.querySelectorAll(".widget-readout, .widget-remark")]
        .map((part) => part.textContent.trim().replace(/\s+/g, " "));
      const words = [spoken, shown].flat().join("; ");
      const status = this.root.querySelector("[role=status]");
      if (status.textContent !== words) status.textContent = words;
    }

    /** Tell assistive technology where a panel that acts as a slider now stands. */
    position(panel, value, text) {
      Object.assign(panel.element, { ariaValueNow: value.toFixed(1), ariaValueText: text });
    }

    watchSize() {
      const observer = new ResizeObserver((entries) => {
        for (const { target, contentRect: { width, height } } of entries) {
          Object.assign(this.panels.find(({ element }) => element === target), { width, height });
        }
        this.paint();
      });
      this.panels.forEach(({ element }) => observer.observe(element));
    }
  }

  function define(name, setUp) {
    for (const root of document.querySelectorAll(`[data-widget="${name}"]`)) {
      const figure = new Figure(root);
      figure.draw = setUp(figure, JSON.parse(root.querySelector("script").textContent));
      figure.watchSize();
    }
  }

  Object.assign(Widgets, { define, mix, clamp, slopeText });
})();

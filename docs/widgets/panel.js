/* A panel is drawn afresh each frame, in the data's own units, on SVG elements that it reuses.
   Colours are palette roles such as "pc1", so CSS follows the theme. Sizes are screen pixels. */
Widgets.Panel = (() => {
  "use strict";

  const { plus, scaled, unit, length, angleOf, quarterTurn, number } = Widgets.arithmetic;
  const paint = (role) => (role ? `var(--pca-${role})` : "none");
  // Tenths of a pixel, because whole numbers turn into text much faster than decimals do.
  const written = (at) => `${Math.round(10 * at[0])}e-1 ${Math.round(10 * at[1])}e-1`;

  /** Elements of one kind, handed out in order. Only what has changed is written to the page. */
  class Layer {
    constructor(svg, tag) {
      this.make = (name) => document.createElementNS(svg.namespaceURI, name);
      this.group = svg.appendChild(this.make("g"));
      Object.assign(this, { tag, slots: [], used: 0 });
    }

    put(attributes) {
      this.slots[this.used] ??= { element: this.group.appendChild(this.make(this.tag)), was: {} };
      const slot = this.slots[this.used++];
      for (const name in attributes) {
        const value = attributes[name];
        if (slot.was[name] === value) continue;
        if (name === "text") slot.element.textContent = value;
        else slot.element.setAttribute(name, value);
      }
      slot.was = attributes;
    }

    finish() {
      for (const { element } of this.slots.splice(this.used)) element.remove();
      this.used = 0;
    }
  }

  /** Round values from low to high, at least `gap` apart. */
  function ticks(low, high, gap) {
    const power = 10 ** Math.floor(Math.log10(gap));
    const step = power * [1, 2, 5, 10].find((factor) => factor * power >= gap);
    const [first, last] = [Math.ceil(low / step), Math.floor(high / step)];
    const places = Math.max(0, -Math.floor(Math.log10(step)));
    return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step)
      .map((value) => [value, number(value, places)]);
  }

  return class Panel {
    constructor(element) {
      const svg = element.querySelector("svg");
      Object.assign(this, { element, width: 0, height: 0, grips: [] });
      [this.shapes, this.words] = [new Layer(svg, "path"), new Layer(svg, "text")];
    }

    /** Begin a frame with equal scales, showing at least `reach` to each side of `middle`. */
    plane(reach, middle = [0, 0]) {
      const [across, up] = Array.isArray(reach) ? reach : [reach, reach];
      const scale = Math.min(this.width / across, this.height / up) / 2;
      const [x, y] = [this.width, this.height].map((size, i) =>
        [middle[i] - size / scale / 2, middle[i] + size / scale / 2]);
      return this.chart(x, y, [0, 0, 0, 0]);
    }

    /** Begin a frame in which two ranges fill the panel, inside margins given as in CSS. */
    chart(x, y, [top, right, bottom, left] = [26, 18, 24, 40]) {
      Object.assign(this, { x, y, grips: [] });
      this.scale = [
        (this.width - left - right) / (x[1] - x[0]),
        (top + bottom - this.height) / (y[1] - y[0]),
      ];
      this.origin = [left - x[0] * this.scale[0], top - y[1] * this.scale[1]];
      return this;
    }

    finish() {
      this.shapes.finish();
      this.words.finish();
    }

    toScreen(at) {
      return [this.origin[0] + at[0] * this.scale[0], this.origin[1] + at[1] * this.scale[1]];
    }

    fromScreen(pixel) {
      return pixel.map((value, i) => (value - this.origin[i]) / this.scale[i]);
    }

    shape(d, colour, { width = 1.5, opacity = 1, dash = "none", fill, shade = 1 } = {}) {
      const stroke = `stroke:${paint(colour)};stroke-width:${width};stroke-dasharray:${dash}`;
      const inside = `fill:${paint(fill)};fill-opacity:${shade * opacity}`;
      this.shapes.put({ d, style: `${stroke};stroke-opacity:${opacity};${inside}` });
    }

    /** Several runs of joined points, as one shape. */
    curves(runs, colour, style) {
      const joined = (run) => `M${run.map((at) => written(this.toScreen(at))).join("L")}`;
      this.shape(runs.map(joined).join(""), colour, style);
    }

    /** Filled rectangles, each given by two opposite corners. */
    boxes(corners, fill, shade = 1) {
      const outlines = corners.map(([[a, b], [c, d]]) => [[a, b], [c, b], [c, d], [a, d]]);
      this.curves(outlines, null, { fill, shade });
    }

    dots(points, colour, radius = 3, opacity = 1) {
      const d = points.map((at) => `M${written(this.toScreen(at))}h.01`).join("");
      this.shape(d, colour, { width: 2 * radius, opacity });
    }

    /** A line right across the panel. */
    line(through, along, colour, style) {
      const far = scaled(unit(along), (this.width + this.height) / this.scale[0]);
      this.curves([[plus(through, far), plus(through, far, -1)]], colour, style);
    }

    /** An ellipse whose first semi-axis lies along a unit vector. */
    ellipse(middle, semiAxes, along, colour, style) {
      const [start, end] = [1, -1].map((way) => this.toScreen(plus(middle, along, way * semiAxes[0])));
      const arc = `A${scaled(semiAxes, this.scale[0]).join(" ")} ${-angleOf(along)} 0 0`;
      // Full precision: with rounded ends, a long, thin ellipse would bulge.
      this.shape(`M${start}${arc} ${end}${arc} ${start}`, colour, style);
    }

    circle(middle, radius, colour, style) {
      this.ellipse(middle, [radius, radius], [1, 0], colour, style);
    }

    /** An arrow, and its label just past the tip. */
    arrow(tail, tip, colour, { width = 3, opacity = 1, label = "", gap = 14, halo = false } = {}) {
      const [from, to] = [this.toScreen(tail), this.toScreen(tip)];
      const size = length(plus(to, from, -1));
      if (size < 1) return;
      const along = unit(plus(to, from, -1));
      const head = Math.min(5 + 2.6 * width, 0.7 * size);
      const neck = plus(to, along, -head);
      const barbs = [0.42, -0.42].map((side) => plus(neck, quarterTurn(along), side * head));
      const shaft = `M${written(from)}L${written(neck)}`;
      const point = `M${[to, ...barbs].map(written).join("L")}Z`;
      if (halo) this.shape(shaft + point, "background", { width: width + 3, opacity: 0.85 });
      this.shape(shaft, colour, { width, opacity });
      this.shape(point, null, { fill: colour, opacity });
      const offset = [along[0] * (gap + 3 * label.length), along[1] * gap];
      if (label) this.text(label, tip, colour, { offset, bold: true, opacity });
    }

    /** A knob that invites dragging, and that a finger can take hold of. */
    handle(at, colour, { radius = 8, hollow = false } = {}) {
      this.grips.push(this.toScreen(at));
      this.dots([at], colour, radius + 9, 0.22);
      if (hollow) return this.circle(at, (radius + 9) / this.scale[0], colour);
      this.dots([at], "background", radius + 2);
      this.dots([at], colour, radius);
    }

    /** Text at a point, nudged if need be to stay inside the panel. */
    text(text, at, colour = "muted", options = {}) {
      const { offset = [0, 0], anchor = "middle", bold = false, opacity = 1 } = options;
      const [x, y] = plus(this.toScreen(at), offset);
      const wide = String(text).length * (bold ? 7 : 5.8);
      const before = wide * { start: 0, middle: 0.5, end: 1 }[anchor];
      this.words.put({
        text,
        x: Math.max(before + 2, Math.min(x, this.width - wide + before - 2)).toFixed(1),
        y: (Math.max(9, Math.min(y, this.height - 9)) + 4.5).toFixed(1),
        class: bold ? "bold" : "",
        style: `fill:${paint(colour)};text-anchor:${anchor};opacity:${opacity}`,
      });
    }

    /** A note in a corner of the panel: [0, 0] is top left, and [1, 1] bottom right. */
    note(text, [right, bottom] = [0, 0], colour = "muted") {
      const at = this.fromScreen([right * this.width, bottom * this.height]);
      const framed = this.element.classList.contains("framed");
      const inset = framed ? [7 - 14 * right, 14 - 28 * bottom] : [0, 0];
      this.text(text, at, colour, { anchor: right ? "end" : "start", offset: inset });
    }

    /** Graph paper for a plane, with numbers along its edges and names for the axes. */
    grid(names = ["x₁", "x₂"], opacity = 1) {
      const { x, y } = this;
      const [xs, ys] = [x, y].map(([low, high]) => ticks(low, high, 36 / this.scale[0]));
      const upright = (value) => y.map((end) => [value, end]);
      const level = (value) => x.map((end) => [end, value]);
      const lines = [...xs.map(([at]) => upright(at)), ...ys.map(([at]) => level(at))];
      this.curves(lines, "grid", { width: 1, opacity: 0.6 * opacity });
      this.curves([upright(0), level(0)], "muted", { width: 1, opacity: 0.55 * opacity });
      const inside = (at, [low, high]) => Math.min(at - low, high - at) * this.scale[0] > 26;
      for (const [at, text] of xs.filter(([at]) => inside(at, x))) {
        this.text(text, [at, y[0]], "muted", { opacity });
      }
      for (const [at, text] of ys.filter(([at]) => inside(at, y))) {
        this.text(text, [x[0], at], "muted", { anchor: "start", opacity });
      }
      // A long name would lie across the data, so it goes down by the numbers.
      const [height, lift] = names[0].length > 3 ? [y[0], -28] : [0, -11];
      this.text(names[0], [x[1], height], "muted", { anchor: "end", offset: [0, lift], opacity });
      this.text(names[1], [0, y[1]], "muted", { anchor: "start", offset: [6, 0], opacity });
    }

    /** A chart's title and scales. Ticks are [value, text] pairs, by default round values. */
    axes(title, xs, ys = ticks(...this.y, -22 / this.scale[1])) {
      const { x, y } = this;
      this.curves(ys.map(([at]) => x.map((end) => [end, at])), "grid", { width: 1 });
      this.curves([x.map((end) => [end, y[0]])], "muted", { width: 1 });
      for (const [at, text] of xs) this.text(text, [at, y[0]], "muted", { offset: [0, 14] });
      for (const [at, text] of ys) {
        this.text(text, [x[0], at], "muted", { anchor: "end", offset: [-7, 0] });
      }
      this.note(title);
    }
  };
})();

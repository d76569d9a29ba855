/* The wines and their measurements in one picture: by PCA or LDA, standardised or not. */
"use strict";

Widgets.define("wine-biplot", (figure, { names, classes, fifths, views, heaviest }) => {
  const { length, number, scaled } = Widgets.arithmetic;
  const [plane, table] = figure.panels;
  const viewOf = ({ method, standardise }) => views[method][Number(standardise)];
  const opening = { method: 0, standardise: true };
  // Scores and arrows are held as shares of the view's reach, so that any two views can blend.
  const picture = ({ scores, arrows, reach, stretch }) => ({
    scores: scores.map((at) => scaled(at, 1 / reach)),
    arrows: arrows.map((at) => scaled(at, stretch / reach)),
  });
  const state = figure.begin({ ...opening, ...picture(viewOf(opening)), chosen: heaviest });

  const choose = (row) => figure.set({ chosen: Widgets.clamp(row, 0, names.length - 1) });

  function morph() {
    const next = picture(viewOf(state));
    const sizes = next.arrows.map(length);
    if (sizes[state.chosen] < 0.05) choose(sizes.indexOf(Math.max(...sizes))); // too short to see
    figure.glide(next, 1100);
  }

  figure.on("method", morph);
  figure.on("standardise", morph);
  Widgets.drag(table, { move: ([, y]) => choose(Math.round(-y)) });
  Widgets.keys(table, { arrows: ([x, y]) => choose(state.chosen + Math.sign(x - y)) });
  Widgets.drag(plane, {
    move([x, y]) {
      const gaps = state.arrows.map((tip) => scaled(tip, viewOf(state).reach))
        .map(([a, b]) => Math.hypot(a - x, b - y));
      choose(gaps.indexOf(Math.min(...gaps)));
    },
  });

  function drawBiplot({ reach, axes, kind, stretch }, { scores, arrows, chosen }) {
    const placed = scores.map((at) => scaled(at, reach));
    const size = plane.width < 340 ? 0.85 : 1;
    plane.plane(reach).grid([`${axes[0]} →`, axes[1]]);
    for (const code of new Set(classes)) {
      for (let fifth = 0; fifth < 5; fifth++) {
        const wines = placed.filter((_, i) => classes[i] === code && fifths[chosen][i] === fifth);
        plane.dots(wines, `class-${code}`, size * (2.1 + 0.8 * fifth), 0.85);
      }
    }
    for (const tip of arrows) plane.arrow([0, 0], scaled(tip, reach), "ink", { width: 1, opacity: 0.45 });
    const tip = scaled(arrows[chosen], reach);
    plane.arrow([0, 0], tip, "e", { width: 3.5, halo: true });
    plane.dots([[0, 0]], "e", 2.5);
    plane.text(names[chosen], tip, "e", { bold: true, offset: [0, tip[1] < 0 ? 15 : -15] });
    plane.note(`arrows: ${kind} × ${stretch}`);
  }

  function drawTable({ prefix }, { arrows, chosen }) {
    const longest = Math.max(...arrows.flat().map(Math.abs));
    table.chart([-1.1, 3.3], [0.5 - names.length, 0.5], [22, 0, 0, 140]);
    const across = [0, table.width].map((pixel) => table.fromScreen([pixel, 0])[0]);
    table.boxes([[[across[0], 0.5 - chosen], [across[1], -0.5 - chosen]]], "e", 0.16);
    [0, 2.2].forEach((zero, k) => {
      const colour = prefix === "PC" ? `pc${k + 1}` : "muted";
      const bar = (tip, i) => [[zero, 0.3 - i], [zero + tip[k] / longest, -0.3 - i]];
      table.curves([table.y.map((end) => [zero, end])], "muted", { width: 1, opacity: 0.6 });
      table.boxes(arrows.map(bar), colour, 0.85);
      table.text(`${prefix}${k + 1}`, [zero, 0.5], colour, { offset: [0, -12], bold: true });
    });
    names.forEach((name, i) => {
      table.text(name, [across[0], -i], i === chosen ? "ink" : "muted", { anchor: "start", offset: [6, 0] });
    });
    table.note("choose a measurement");
  }

  return ({ chosen }) => {
    const view = viewOf(state);
    drawBiplot(view, state);
    drawTable(view, state);
    const entries = view.arrows[chosen].map((entry) => number(entry)).join(", ");
    const { kind, accuracy, remark } = view;
    figure.position(table, chosen + 1, names[chosen]);
    return { spoken: names[chosen], kind: `its ${kind}`, entries, accuracy, remark };
  };
});

/* Points to drag, add and remove, with their covariance, components and regression line. */
"use strict";

Widgets.define("drag-the-points", (figure, { presets, reach }) => {
  const m = Widgets.arithmetic;
  const MOST_POINTS = 150;
  const SPREADS = 2; // the size of the ellipse and the arrows, in standard deviations
  const NOTHING = 1e-9;
  const [plane, turned] = figure.panels;
  const furthest = (points) => points.indexOf(points.toSorted((a, b) => m.length(b) - m.length(a))[0]);
  const lowest = presets.few.map(([x, y]) => x - y);
  // The first handle is the point furthest down and to the right, clear of both arrows.
  const state = figure.begin({ points: presets.few, chosen: lowest.indexOf(Math.max(...lowest)) });

  const inView = (at) => at.map((value) => Widgets.clamp(value, -0.95 * reach, 0.95 * reach));
  const choose = (chosen) => figure.set({ chosen });

  function place(at) {
    if (state.points.length) figure.set({ points: state.points.with(state.chosen, inView(at)) });
  }

  function add(at) {
    const points = [...state.points, inView(at)].slice(-MOST_POINTS);
    figure.set({ points, chosen: points.length - 1 });
  }

  function addAnywhere() {
    add(m.scaled(m.direction(137.5 * state.points.length), reach / 2));
  }

  function remove() {
    const points = state.points.toSpliced(state.chosen, 1);
    figure.set({ points, chosen: Math.max(0, Math.min(state.chosen, points.length - 1)) });
  }

  const next = (step) => () => {
    choose((state.chosen + step + state.points.length) % (state.points.length || 1));
  };

  Widgets.drag(plane, { begin: (at, grip) => (grip < 0 ? add(at) : choose(grip)), move: place });
  Widgets.keys(plane, {
    arrows: (step) => place(m.plus(state.points[state.chosen] ?? step, step, 0.5)),
    PageDown: next(1), " ": next(1), PageUp: next(-1),
    Enter: addAnywhere, Delete: remove, Backspace: remove,
  });
  plane.element.addEventListener("dblclick", remove);
  figure.on("add", addAnywhere);
  figure.on("remove", remove);
  for (const [name, points] of Object.entries(presets)) {
    figure.on(name, () => {
      const chosen = furthest(points);
      figure.set({ points: points.map((_, i) => state.points[i] ?? [0, 0]), chosen });
      figure.glide({ points }, 900);
    });
  }

  function drawComponents(mean, values, vectors) {
    plane.line(mean, vectors[0], "pc1", { opacity: 0.6 });
    vectors.forEach((e, k) => {
      const tip = m.plus(mean, e, SPREADS * Math.sqrt(values[k]));
      plane.arrow(mean, tip, `pc${k + 1}`, { label: `PC${k + 1}` });
    });
    const scores = m.centre(state.points).map((x) => m.times(vectors, x));
    const extent = (k, least) => Math.max(least, ...scores.map((z) => 1.2 * Math.abs(z[k])));
    turned.plane([extent(0, reach), 1.25 * extent(1, 1)], [0, 0.2 * extent(1, 1)]);
    turned.line([0, 0], [1, 0], "pc1");
    turned.curves([[[0, turned.y[0]], turned.fromScreen([turned.width / 2, 22])]], "pc2");
    turned.dots(scores, "data", 3.5, 0.9);
    turned.dots([scores[state.chosen]], "data", 9, 0.3);
    turned.note("the same points, by their scores");
    turned.text("PC1", [turned.x[1], 0], "pc1", { anchor: "end", offset: [0, -10] });
    turned.text("PC2", [0, turned.y[0]], "pc2", { anchor: "start", offset: [5, 0] });
    return scores;
  }

  function drawTie(mean, points) {
    for (let angle = 15; angle < 180; angle += 30) {
      plane.line(mean, m.direction(angle), "pc1", { width: 1, opacity: 0.35 });
    }
    turned.dots(m.centre(points), "data", 3.5, 0.35);
    turned.note("any direction would do for PC1");
  }

  /** How far the chosen point is from each line, as that line measures it. */
  function drawMisses(mean, first, fitted) {
    const at = state.points[state.chosen];
    const x = m.plus(at, mean, -1);
    plane.curves([[at, m.plus(mean, m.feetOn([x], first)[0])]], "pc1", { width: 2 });
    if (fitted) plane.curves([[at, m.plus(mean, fitted, x[0])]], "class-1", { width: 2 });
  }

  function remarkOn(scores, variance) {
    const share = Math.max(...scores.map(([z]) => z * z)) / (scores.length * variance);
    return share > 0.6 && scores.length > 4
      ? `Distances count squared, so one far point supplies ${m.percent(share, 0)} of the variance along PC1.`
      : "PC1 makes the perpendicular misses least, and the regression line the vertical ones.";
  }

  function drawFit(points) {
    const [mean, S] = [m.meanOf(points), m.covariance(points)];
    const [values, vectors] = m.sortedEigenpairs(S);
    const texts = Object.fromEntries(S.flat().map((entry, i) => [`s${i}`, m.number(entry)]));
    Object.assign(texts, { first: m.number(values[0]), second: m.number(values[1]) });
    if (values[0] < NOTHING) {
      return { ...texts, remark: "With all the data in one place, no direction has any variance." };
    }

    const axes = values.map((value) => SPREADS * Math.sqrt(value));
    plane.ellipse(mean, axes, vectors[0], "data", { fill: "data", shade: 0.2, opacity: 0.4 });
    plane.note(`ellipse: ${SPREADS} st. dev.`, [1, 0]);
    const upright = S[0][0] < NOTHING;
    const fitted = upright ? null : [1, m.regressionSlope(points)];
    if (fitted) {
      plane.line(mean, fitted, "class-1", { width: 2, dash: "7 6" });
      texts.regression = Widgets.slopeText(fitted);
    }
    if (values[0] - values[1] < 1e-6 * values[0]) {
      drawTie(mean, points);
      const remark = "The variances are tied, so no direction is first. Nudge any point.";
      return { ...texts, remark };
    }

    const scores = drawComponents(mean, values, vectors);
    drawMisses(mean, vectors[0], fitted);
    texts.slope = Widgets.slopeText(vectors[0]);
    texts.remark = upright
      ? "PC1 stands upright. No regression line exists, because x₁ does not vary."
      : remarkOn(scores, values[0]);
    return texts;
  }

  return ({ points, chosen }) => {
    plane.plane(reach).grid();
    turned.plane(reach);
    if (!points.length) return { remark: "No points are left. Tap the grid to add some." };
    const texts = drawFit(points);
    plane.dots(points, "data", points.length > 30 ? 3.5 : 5.5);
    plane.handle(points[chosen], "data", { radius: 6.5 });
    plane.grips = points.map((at) => plane.toScreen(at));
    if (!figure.touched) plane.text("drag", points[chosen], "data", { offset: [0, 28], bold: true });
    const at = points[chosen].map((value) => m.number(value, 1)).join(", ");
    return { ...texts, spoken: `point ${chosen + 1} of ${points.length} is at (${at})` };
  };
});

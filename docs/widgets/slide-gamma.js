/* Kernel PCA on moons and rings, as γ shrinks each point's neighbourhood. */
"use strict";

Widgets.define("slide-gamma", (figure, { gammas, sets, steps }) => {
  const { scaled } = Widgets.arithmetic;
  const [input, output, graph] = figure.panels;
  const fitOf = ({ set, gamma }) => sets[set].fits[gamma];
  const opening = { set: 0, gamma: gammas.findIndex(({ value }) => value === 1) };
  const picture = ({ scores, cut }) => ({ scores, cut });
  const state = figure.begin({ ...opening, ...picture(fitOf(opening)) });

  const morph = () => figure.glide(picture(fitOf(state)), 260);
  figure.on("gamma", morph);
  figure.on("set", () => figure.set(picture(fitOf(state))));
  Widgets.drag(graph, {
    move([at]) {
      const gaps = gammas.map(({ power }) => Math.abs(power - at));
      const gamma = gaps.indexOf(Math.min(...gaps));
      if (gamma === state.gamma) return;
      figure.set({ gamma });
      morph();
    },
  });

  function drawClasses(panel, points, classes) {
    const radius = (points.length > 200 ? 2.3 : 3) * (panel.width < 240 ? 0.75 : 1);
    for (const code of [1, 0]) { // at a large γ the outer ring shrinks to a dot, so it goes on top
      panel.dots(points.filter((_, i) => classes[i] === code), `class-${code}`, radius, 0.9);
    }
  }

  function drawGraph({ fits, linear }, gamma) {
    const marks = gammas.filter(({ power }) => power % 1 === 0).map(({ power, text }) => [power, text]);
    const curve = fits.map(({ accuracy }, i) => [gammas[i].power, accuracy]);
    graph.chart([curve[0][0], curve.at(-1)[0]], [0.5, 1], [38, 18, 24, 40]);
    graph.axes("points that the best cut gets right, against γ", marks, [[0.5, "50%"], [1, "100%"]]);
    graph.curves([graph.x.map((end) => [end, linear])], "muted", { dash: "4 4", width: 1 });
    graph.text("ordinary PC1", [graph.x[1], linear], "muted", { anchor: "end", offset: [-14, 10] });
    graph.curves([curve], "pc1", { width: 2.5 });
    graph.handle(curve[gamma], "e", { radius: 6 });
  }

  function remark({ fits }, gamma) {
    if (fits[gamma].accuracy === 1) return "One cut through the first kernel component now parts the two classes.";
    return gamma < fits.findIndex(({ accuracy }) => accuracy === 1)
      ? "γ is too small: neighbourhoods reach across the gap, so the classes stay mixed."
      : "γ is too large: the first component now follows local detail, not the two classes.";
  }

  return ({ set, gamma, scores, cut }) => {
    const { points, classes, middle, reach, example, fits } = sets[set];
    input.plane(reach, middle);
    for (const radius of gammas[gamma].radii) {
      input.circle(points[example], radius, null, { fill: "e", shade: 0.028 });
    }
    drawClasses(input, points, classes);
    input.dots([points[example]], "ink", 4);
    input.note(input.width < 240 ? "the data" : "the data, and one point’s neighbourhood");

    output.plane([1.15, output.width < 240 ? 1.5 : 1.35]);
    output.curves([[[-2, 0], [2, 0]]], "grid", { width: 1 });
    output.curves([[-1.05, 1.05].map((end) => [cut / steps, end])], "ink", { dash: "4 4", width: 1 });
    const placed = scores.map((at) => scaled(at, 1 / steps));
    drawClasses(output, placed, classes);
    output.dots([placed[example]], "ink", 4);
    if (output.width >= 240) output.text("best cut", [cut / steps, -1.05], "ink", { offset: [0, 11] });
    output.note("its scores, scaled to fit");
    output.note("kernel PC1 →", [1, 1], "pc1");
    drawGraph(sets[set], gamma);

    return { gamma: gammas[gamma].text, accuracy: fits[gamma].text, remark: remark(sets[set], gamma) };
  };
});

/* e goes round the unit circle, and the variance of its scores leaves a trace. */
"use strict";

Widgets.define("trace-the-variance", (figure, { points, radius, stops, variances, extremes }) => {
  const { direction, feetOn, number, degrees, projectedVariance, scaled } = Widgets.arithmetic;
  const [circle, cloud, graph] = figure.panels;
  // The angle winds on past 360°, so all that has been visited lies between `low` and `high`.
  const state = figure.begin({ angle: 20, low: 0, high: 20 });
  const axes = [0, 180, 90, 270];
  const dial = Widgets.dial(figure, circle, () => [...stops, ...axes]);
  dial.around(cloud);
  dial.along(graph);
  figure.on("sweep", () => figure.glide({ angle: state.angle + 360 }, 6000));

  const visited = (angle) => state.low + Widgets.wrapped(angle - state.low) <= state.high + 1e-6;

  /** The runs of whole degrees that have been visited. */
  function traces() {
    const runs = [[]];
    variances.forEach((_, angle) => (visited(angle) ? runs.at(-1).push(angle) : runs.push([])));
    return runs.filter((run) => run.length > 1);
  }

  function drawGraph(runs, at) {
    graph.chart([0, 360], [0, 1.2 * extremes[0]], [34, 18, 24, 26]);
    graph.axes("the variance V(θ)", Widgets.QUARTERS);
    const curves = runs.map((run) => run.map((angle) => [angle, variances[angle]]));
    const areas = curves.map((curve) => [[curve[0][0], 0], ...curve, [curve.at(-1)[0], 0]]);
    graph.curves(areas, null, { fill: "e", shade: 0.1 });
    graph.curves(curves, "e", { width: 2.5 });
    graph.curves([[[at[0], 0], at]], "e", { width: 1, dash: "3 4" });
    graph.handle(at, "e", { radius: 5 });
    stops.forEach((angle, i) => {
      if (!visited(angle)) return;
      const [value, colour] = i < 2 ? [extremes[0], "pc1"] : [extremes[1], "pc2"];
      graph.dots([[angle, value]], colour, 4.5);
      graph.text(number(value), [angle, value], colour, { offset: [0, -22], bold: true });
      circle.curves([[[0, 0], direction(angle)]], colour, { dash: "4 5" });
      circle.dots([direction(angle)], colour, 4.5);
    });
  }

  function remark() {
    const there = degrees(Widgets.wrapped(state.angle));
    return [
      `A peak, at ${there}. Half a turn on, −e lies on the same line and does just as well.`,
      `A trough, at ${there}: a quarter turn from the peaks, and straight across the cloud.`,
      "Along the x₁ axis, V is the variance of the first column: the top left entry of Σ.",
      "Along the x₂ axis, V is the variance of the second column: the bottom right entry of Σ.",
    ][Math.floor(dial.stop() / 2)] ?? (state.high - state.low >= 360
      ? "The whole circle has two equal peaks and two equal troughs, a quarter turn apart."
      : "Keep going round. Where is the shadow widest?");
  }

  return ({ angle }) => {
    Object.assign(state, { low: Math.min(state.low, angle), high: Math.max(state.high, angle) });
    const [e, runs] = [direction(angle), traces()];
    const variance = projectedVariance(points, e);

    circle.plane(circle.width < 240 ? 1.3 : 1.2);
    circle.curves([[[-1.15, 0], [1.15, 0]], [[0, -1.15], [0, 1.15]]], "grid", { width: 1 });
    circle.circle([0, 0], 1, "ink");
    const swept = Array.from({ length: 41 }, (_, i) => direction((Widgets.wrapped(angle) * i) / 40));
    circle.curves([[[0, 0], ...swept.map((at) => scaled(at, 0.3))]], null, { fill: "e", shade: 0.2 });
    if (Widgets.wrapped(angle) > 30) circle.text("θ", scaled(swept[20], 0.44), "e");
    circle.note("‖e‖ = 1");
    drawGraph(runs, [Widgets.wrapped(angle), variance]);
    const theta = dial.knob(1, { radius: 6, hollow: true });
    circle.arrow([0, 0], e, "e", { width: 3.5 });

    const feet = feetOn(points, e);
    const size = cloud.width < 240 ? 2 : 2.8;
    cloud.plane(1.05 * radius);
    cloud.curves(points.map((x, i) => [x, feet[i]]), "residual", { width: 1, opacity: 0.35 });
    cloud.line([0, 0], e, "e", { opacity: 0.7 });
    cloud.dots(points, "data", size, 0.9);
    cloud.dots(feet, "e", size);
    cloud.note("the shadow");

    const entries = e.map((entry) => number(entry)).join(", ");
    return { theta, e: `(${entries})`, variance: number(variance), remark: remark() };
  };
});

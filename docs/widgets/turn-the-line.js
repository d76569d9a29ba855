/* A line turns through the cloud. Kept variance and residual trade places; their sum stays put. */
"use strict";

Widgets.define("turn-the-line", (figure, { points, radius, stops, total }) => {
  const { direction, dot, feetOn, meanSquaredResidual, number, percent, projectedVariance } =
    Widgets.arithmetic;
  const [plane, columns] = figure.panels;
  const state = figure.begin({ angle: 20 });
  const dial = Widgets.dial(figure, plane, () => stops);
  const furthestFirst = points.toSorted((a, b) => dot(b, b) - dot(a, a));
  figure.on("widest", () => {
    figure.glide({ angle: Widgets.beside(stops[0], state.angle, 180) }, 1400);
  });

  function drawColumns(e, kept) {
    const n = points.length;
    const skyline = (heights) => {
      const corners = [[0, 0]];
      heights.forEach((height, i) => corners.push([i, height], [i + 1, height]));
      return [[...corners, [n, 0]]];
    };
    columns.chart([0, 1.22 * n], [0, radius ** 2], [26, 2, 24, 26]);
    columns.axes("squared distance from the mean", [[n / 2, "a column for each point"]]);
    columns.curves(skyline(furthestFirst.map((x) => dot(x, x))), null, { fill: "residual" });
    columns.curves(skyline(furthestFirst.map((x) => dot(x, e) ** 2)), null, { fill: "e" });
    columns.boxes([[[1.06 * n, 0], [1.22 * n, kept]]], "e");
    columns.boxes([[[1.06 * n, kept], [1.22 * n, total]]], "residual");
    columns.text("average", [1.14 * n, 0], "ink", { offset: [0, 14] });
    columns.text(number(total, 3), [1.14 * n, total], "ink", { offset: [0, -11], bold: true });
  }

  return ({ angle }) => {
    const e = direction(angle);
    const feet = feetOn(points, e);
    const [kept, residual] = [projectedVariance(points, e), meanSquaredResidual(points, e)];
    const colour = ["pc1", "pc2"][Math.floor(dial.stop() / 2)] ?? "e";

    plane.plane(1.2 * radius).grid();
    plane.circle([0, 0], 1.06 * radius, "muted", { width: 1, dash: "1 6" });
    plane.curves(points.map((x, i) => [x, feet[i]]), "residual", { width: 1, opacity: 0.55 });
    plane.line([0, 0], e, colour, { width: 2 });
    plane.dots(points, "data", 3, 0.9);
    plane.dots(feet, "e", 2.6);
    plane.note(`θ = ${dial.knob(1.06 * radius)}`, [0, 0], "e");
    drawColumns(e, kept);

    const keeps = `keeps ${percent(kept / total)} of the variance`;
    return {
      kept: number(kept, 3),
      residual: number(residual, 3),
      total: number(kept + residual, 3),
      remark: {
        pc1: `This is PC1. It ${keeps}: the widest shadow is also the closest line.`,
        pc2: `This is PC2, the narrowest shadow and the furthest line. It ${keeps}.`,
        e: "Whatever the shadow loses, the residuals gain: no column changes its height.",
      }[colour],
    };
  };
});

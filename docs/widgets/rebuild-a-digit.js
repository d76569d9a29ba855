/* A digit is rebuilt from the mean and its first k components. */
"use strict";

Widgets.define("rebuild-a-digit", (figure, data) => {
  const { number, reconstruct, scaled } = Widgets.arithmetic;
  const { side, darkest, mean, components, cumulative, shares, targets, digits, shown } = data;
  const SHADES = darkest; // as many as the scans have
  const [pictures, graph] = figure.panels;
  figure.begin({ digit: shown, k: 2 });
  const most = components.length;
  Widgets.drag(graph, { move: ([k]) => figure.set({ k: Widgets.clamp(Math.round(k), 0, most) }) });

  /** Pixels from 0 to 1, with one shape for each shade. */
  function drawPixels(left, pixels, colour) {
    const shades = Array.from({ length: SHADES + 1 }, () => []);
    pixels.forEach((value, i) => {
      const [x, y] = [left + (i % side), -Math.floor(i / side)];
      shades[Math.round(SHADES * Widgets.clamp(value, 0, 1))].push([[x, y], [x + 1, y - 1]]);
    });
    shades.forEach((boxes, shade) => shade && pictures.boxes(boxes, colour, shade / SHADES));
  }

  function drawFrame(left, title, colour) {
    const corners = [[0, 0], [side, 0], [side, -side], [0, -side], [0, 0]];
    pictures.curves([corners.map(([x, y]) => [left + x, y])], "grid", { width: 1 });
    pictures.text(title, [left + side / 2, 0], colour, { offset: [0, -12] });
  }

  function drawPictures({ pixels, scores }, k) {
    const step = side + 0.8;
    const [middle, below] = [step + side / 2, 0.5 - side / 2];
    pictures.plane([middle + 0.1, side / 2], [middle, below + (pictures.width < 400 ? 0.4 : 0)]);
    const inked = (row) => row.map((value) => value / darkest);
    drawPixels(0, inked(pixels), "ink");
    drawFrame(0, "the original", "muted");
    drawPixels(step, inked(reconstruct(mean, components, scores.slice(0, k))), "ink");
    drawFrame(step, k ? `rebuilt from ${k}` : "the mean", "e");
    const newest = k ? scaled(components[k - 1], scores[k - 1] < 0 ? -1 : 1) : [];
    const strongest = Math.max(...newest.map(Math.abs));
    drawPixels(2 * step, newest.map((weight) => weight / strongest), "data");
    drawPixels(2 * step, newest.map((weight) => -weight / strongest), "residual");
    drawFrame(2 * step, k ? `${number(scores[k - 1], 1)} × PC${k}` : "none yet", "muted");
  }

  function drawGraph(k) {
    const curve = cumulative.map((share, count) => [count, share]);
    const tens = curve.filter(([count]) => count % 10 === 0).map(([count]) => [count, count]);
    graph.chart([0, most], [0, 1], [34, 18, 24, 40]);
    graph.axes("share of all the digits’ variance, against k", tens, [[0, "0%"], [0.5, "50%"], [1, "100%"]]);
    graph.curves([[...curve.slice(0, k + 1), [k, 0]]], null, { fill: "e", shade: 0.14 });
    graph.curves([curve], "muted");
    graph.curves([curve.slice(0, k + 1)], "e", { width: 2.5 });
    targets.forEach(({ count, text }, i) => {
      const drop = 26 + 20 * (targets.length - 1 - i);
      const foot = graph.fromScreen([0, graph.toScreen(curve[count])[1] + drop]).with(0, count);
      graph.curves([[curve[count], foot]], "muted", { width: 1, dash: "2 3" });
      graph.dots([curve[count]], "ink", 3);
      graph.text(`${text} takes ${count}`, foot, "ink", { anchor: "start", offset: [4, 0] });
    });
    graph.handle(curve[k], "e", { radius: 6 });
  }

  function remark(k) {
    if (k === 0) return "With no components, every digit is rebuilt as the same blur: the mean.";
    if (k === most) return "Every digit is now exact. The remaining components hold no variance at all.";
    return "The latest component, times this digit’s score, adds ink where blue and removes it where red.";
  }

  return ({ digit, k }) => {
    drawPictures(digits[digit], k);
    drawGraph(k);
    return { k, share: shares[k], error: number(digits[digit].errors[k], 1), remark: remark(k) };
  };
});

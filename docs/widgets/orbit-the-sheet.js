/* A camera orbits points that lie on a plane in three dimensions, then turns to face the plane. */
"use strict";

Widgets.define("orbit-the-sheet", (figure, data) => {
  const m = Widgets.arithmetic;
  const { points, components, corner, halfSides, total, edgeOn, faceOn } = data;
  const DEGREES_PER_PIXEL = 0.45;
  const [space] = figure.panels;
  const state = figure.begin({ yaw: 14, pitch: 22, flat: 0 });

  const [long, short] = halfSides;
  const inSheet = (a, b) => m.plus(m.scaled(components[0], a * long), components[1], b * short);
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([a, b]) => inSheet(a, b));

  function orbit(across, up) {
    if (state.flat && !figure.glides.has("flat")) figure.glide({ flat: 0 }, 500);
    figure.set({ yaw: state.yaw - across, pitch: Widgets.clamp(state.pitch - up, -85, 85) });
  }

  Widgets.drag(space, { move: (_, [x, y]) => orbit(x * DEGREES_PER_PIXEL, -y * DEGREES_PER_PIXEL) });
  Widgets.keys(space, { arrows: ([x, y]) => orbit(4 * x, 4 * y) });
  figure.on("edge", () => {
    const yaw = Widgets.beside(edgeOn[0], state.yaw);
    figure.glide({ yaw, pitch: edgeOn[1], flat: 0 }, 1300);
  });
  figure.on("flatten", () => figure.glide({ flat: 1 }, 1800));

  /** The directions of the screen's right, the screen's top and the viewer. */
  function camera({ yaw, pitch, flat }) {
    const target = [Widgets.beside(faceOn[0], yaw), ...faceOn.slice(1)];
    const [[cy, sy], [cp, sp], [cr, sr]] = Widgets.mix([yaw, pitch, 0], target, flat).map(m.direction);
    const [right, up] = [[-sy, cy, 0], [-sp * cy, -sp * sy, cp]];
    const rolled = (a, b) => m.plus(m.scaled(right, a), up, b);
    return [rolled(cr, sr), rolled(-sr, cr), [cp * cy, cp * sy, sp]];
  }

  /** The lines of a rectangular net, from a function of two numbers between −1 and 1. */
  function net(at, columns, rows) {
    const steps = (n) => Array.from({ length: n + 1 }, (_, i) => (2 * i) / n - 1);
    return [
      ...steps(columns).map((a) => [at(a, -1), at(a, 1)]),
      ...steps(rows).map((b) => [at(-1, b), at(1, b)]),
    ];
  }

  function drawRoom(seen, opacity) {
    const [wide, high] = [corner[1], corner[2]];
    const floor = (a, b) => seen([0.6 * wide * a, wide * b, -high]);
    space.curves(net(floor, 6, 10), "muted", { width: 1, opacity: 0.28 * opacity });
    space.dots(points.map(([x, y]) => seen([x, y, -high])), "muted", 2, 0.35 * opacity);
    const plumbLines = corners.map(([x, y, z]) => [seen([x, y, z]), seen([x, y, -high])]);
    space.curves(plumbLines, "muted", { width: 1, dash: "2 4", opacity: 0.7 * opacity });
    const origin = space.fromScreen([48, 52]);
    ["x", "y", "z"].forEach((label, i) => {
      const tip = m.plus(origin, seen([0, 0, 0].with(i, 32 / space.scale[0])));
      space.arrow(origin, tip, "muted", { width: 1.5, label, opacity, gap: 9 });
    });
  }

  /** Nearer points are larger and stronger, which is what makes the picture read as solid. */
  function drawPoints(seen, towards) {
    const nearness = points.map((at) => Math.round((4 * m.dot(at, towards)) / long));
    for (let near = -4; near <= 4; near++) {
      const radius = (space.width < 400 ? 2 : 2.8) * (1 + near / 9);
      const layer = points.filter((_, i) => nearness[i] === near);
      space.dots(layer.map(seen), "data", radius, 0.8 + near / 20);
    }
  }

  return ({ flat }) => {
    const [right, up, towards] = camera(state);
    const seen = (at) => m.times([right, up], at);
    const onSheet = (a, b) => seen(inSheet(a, b));

    const tall = Math.max(0.84, Math.abs(m.dot(up, components[0])) + 0.1);
    const wide = 1.04 + (56 * flat) / space.width; // room for the grid's numbers
    space.plane([wide * long, Widgets.mix(tall, 0.4, flat) * long], [0, -4 * (1 - flat)]);
    if (flat > 0.8) space.grid(["", ""], 5 * (flat - 0.8));
    if (flat < 0.7) drawRoom(seen, 1 - flat / 0.7);
    const outline = [...corners, corners[0]].map(seen);
    space.curves([outline], "data", { width: 1, opacity: 0.6, fill: "data", shade: 0.16 });
    space.curves(net(onSheet, 12, 2), "data", { width: 1, opacity: 0.2 * (1 - flat) });
    drawPoints(seen, towards);
    space.arrow([0, 0], onSheet(0.55, 0), "pc1", { halo: true });
    const aside = m.scaled(m.quarterTurn(m.direction(-m.angleOf(onSheet(1, 0)))), 16 + short * space.scale[0]);
    space.text("PC1", onSheet(0.5, 0), "pc1", { bold: true, offset: aside });
    space.arrow([0, 0], onSheet(0, 1.9), "pc2", { label: "PC2", halo: true });
    if (!figure.touched) space.note("drag to orbit", [1, 1], "ink");

    const share = (m.projectedVariance(points, right) + m.projectedVariance(points, up)) / total;
    const tilt = 90 - m.angleBetweenLines(towards, components[2]);
    let remark = "Three numbers for each point. Is there a side from which the cloud has no thickness?";
    if (tilt < 1.5) remark = "Edge-on, the points fall on a line. They all lie in one flat sheet.";
    if (tilt > 89.9) remark = "Face-on, nothing is hidden. Two scores for each point say all that three numbers did.";
    return { flat: m.percent(flat, 0), share: m.percent(share), tilt: m.degrees(tilt), remark };
  };
});

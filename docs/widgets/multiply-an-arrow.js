/* An arrow is multiplied by Σ at true scale, then rescaled, again and again. */
"use strict";

Widgets.define("multiply-an-arrow", (figure, { points, matrices, start }) => {
  const m = Widgets.arithmetic;
  const REACH = 1.6;
  const LONGEST = 1.4;
  const SHORTEST = 0.06; // any shorter, and the arrow is taken to be zero
  const BARS = 6;
  const [plane, bars] = figure.panels;
  // `trail` holds the arrow before each multiplication and after the last. `t` runs through a move.
  const state = figure.begin({ matrix: 0, trail: [start], move: "place", t: 1 });
  const stops = () => matrices[state.matrix].stops;

  function place(angle, size) {
    const kept = size < SHORTEST ? 0 : Math.min(size, LONGEST);
    figure.set({ trail: [m.scaled(m.direction(angle), kept)], move: "place", t: 1 });
  }

  function step() {
    const { trail, move, matrix } = state;
    if (!m.length(trail[0])) return figure.set({});
    if (move === "multiply") figure.set({ move: "rescale", t: 0 });
    else {
      const turned = m.multiplyAndRescale(matrices[matrix].S, trail.at(-1));
      figure.set({ trail: [...trail, turned], move: "multiply", t: 0 });
    }
    figure.glide({ t: 1 }, move === "multiply" ? 700 : 1100);
  }

  Widgets.drag(plane, {
    move(at) {
      // Taking hold undoes any zoom, so measure the pointer on the scale that it will meet.
      const size = (m.length(at) * REACH) / Math.min(plane.x[1], plane.y[1]);
      place(Widgets.snapped(m.angleOf(at), stops()), size);
    },
  });
  Widgets.keys(plane, {
    arrows([turn, grow]) {
      const v = state.trail.at(-1);
      const angle = turn ? Widgets.stepped(m.angleOf(v), -5 * turn, stops()) : m.angleOf(v);
      place(angle, m.length(v) + 0.1 * grow);
    },
    Enter: step, " ": step,
  });
  figure.on("step", step);
  figure.on("matrix", () => figure.set({ trail: [state.trail[0]], move: "place", t: 1 }));

  function arrowNow({ trail, move, t }, S) {
    if (move === "place") return trail[0];
    if (move === "multiply") return m.times(m.matrixPower(S, t), trail.at(-2));
    return m.scaled(trail.at(-1), m.length(m.times(S, trail.at(-2))) ** (1 - t));
  }

  function drawBars(angles) {
    const first = Math.max(0, angles.length - BARS);
    const steps = Array.from({ length: BARS }, (_, i) => [i, first + i]);
    bars.chart([-0.5, BARS - 0.5], [0, 90], [42, 2, 24, 30]);
    const marks = [0, 45, 90].map((angle) => [angle, m.degrees(angle, 0)]);
    bars.axes("angle from the line, after each step", steps, marks);
    angles.slice(first).forEach((angle, i) => {
      bars.boxes([[[i - 0.3, 0], [i + 0.3, angle]]], "e", first + i + 1 < angles.length ? 0.5 : 1);
      bars.text(m.degrees(angle, angle < 1 ? 2 : 1), [i, angle], "e", { offset: [0, -10] });
    });
  }

  function remarkOn(angle, stretch) {
    const by = `scales it by ${m.number(stretch)}`;
    if (angle > 90 - 1e-6) return `Found it: at right angles to the line, the arrow never turns. Σ only ${by}.`;
    if (angle < 0.005) return `The arrow has settled on the line. Σ now only ${by}.`;
    return {
      place: "Guess which way the arrow will turn, then multiply.",
      multiply: "Σ has turned the arrow and changed its length. Only the turn matters, so rescale.",
      rescale: "The length is 1 again, and the arrow is nearer to the line. Multiply again.",
    }[state.move];
  }

  return ({ matrix, trail, move }) => {
    const { S, components } = matrices[matrix];
    const v = arrowNow(state, S);
    const size = m.length(v);
    const reach = Math.max(REACH, move === "place" ? 0 : 1.4 * size);

    plane.plane(reach).grid();
    // The cloud comes into view as the picture zooms out: close up, it is only stray dots.
    if (matrix === 0) plane.dots(points, "data", 2.5, Widgets.clamp((reach - REACH) / 4, 0, 0.7));
    plane.circle([0, 0], 1, "ink", { opacity: 0.7 });
    const fromFirst = (arrow) => m.angleBetweenLines(arrow, components[0]);
    plane.line([0, 0], components[0], "pc1", { dash: "6 6" });
    // The second line is the answer to the puzzle, so it shows only as the reader gets warm.
    const warmth = size ? Widgets.clamp((fromFirst(trail[0]) - 78) / 12, 0, 1) : 0;
    plane.line([0, 0], components[1], "pc2", { dash: "2 5", width: 2, opacity: warmth });
    for (const old of trail.slice(0, -1).slice(-BARS)) {
      plane.arrow([0, 0], old, "e", { width: 2, opacity: 0.35 });
    }
    const [colour, label] = move === "multiply" ? ["sigma-e", "Σv"] : ["e", figure.touched ? "v" : "drag"];
    plane.handle(v, colour, { radius: 6, hollow: true });
    plane.arrow([0, 0], v, colour, { width: 3.5, label, gap: 26, halo: move === "multiply" });

    drawBars(size ? [...trail.slice(0, -1), move === "rescale" ? trail.at(-1) : v].map(fromFirst) : []);
    const texts = Object.fromEntries(S.flat().map((entry, i) => [`s${i}`, m.number(entry)]));
    texts.step = move === "multiply" ? "Rescale to length 1" : "Multiply by Σ";
    texts.length = m.number(size);
    if (!size) return { ...texts, remark: "The zero arrow has no direction, and Σ leaves it at zero." };
    return {
      ...texts,
      slope: Widgets.slopeText(v, 3),
      angle: m.degrees(fromFirst(v), 2),
      remark: remarkOn(fromFirst(v), m.length(m.times(S, m.unit(v)))),
    };
  };
});

/* A walk round the unit circle, with the contour of f and the gradients of f and g. */
"use strict";

Widgets.define("walk-the-constraint", (figure, { gradient, S, components, problems }) => {
  const m = Widgets.arithmetic;
  const G_SHRINK = 3;
  const [plane, graph] = figure.panels;
  const state = figure.begin({ problem: 0, angle: 75 });
  const dial = Widgets.dial(figure, plane, () => problems[state.problem].stops);
  dial.along(graph);

  const functions = [
    {
      shrink: G_SHRINK,
      contours: "straight lines",
      value: (at) => m.dot(gradient, at),
      uphill: () => gradient,
      contour(level, style) {
        const nearest = m.scaled(gradient, level / m.dot(gradient, gradient));
        plane.line(nearest, m.quarterTurn(gradient), "sigma-e", style);
      },
    },
    {
      shrink: 40,
      contours: "very long ellipses",
      value: (at) => m.quadraticForm(S, at),
      uphill: (at) => m.quadraticGradient(S, at),
      contour(level, style) {
        plane.ellipse([0, 0], m.levelSetSemiAxes(S, level), components[0], "sigma-e", style);
      },
    },
  ];

  figure.on("climb", () => {
    const { stops, peaks } = problems[state.problem];
    figure.glide({ angle: Widgets.beside(stops[0], state.angle, 360 / peaks) }, 1800);
  });

  function drawGraph({ values }, at, climb) {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    graph.chart([0, 360], [low - (high - low) / 8, high + (high - low) / 8], [26, 18, 24, 32]);
    graph.axes("the height f along the circle", Widgets.QUARTERS);
    const curve = values.map((value, angle) => [angle, value]).filter(([angle]) => angle % 3 === 0);
    graph.curves([curve], "sigma-e", { width: 2.5 });
    const tangent = [1, (climb * Math.PI) / 180];
    const reach = 28 / m.length(tangent.map((part, i) => part * graph.scale[i]));
    graph.curves([[m.plus(at, tangent, -reach), m.plus(at, tangent, reach)]], "residual", { width: 3 });
    graph.handle(at, "e", { radius: 5 });
  }

  function remark({ multipliers, peaks }, climb) {
    const stop = dial.stop();
    if (stop < 0) {
      const way = climb > 0 ? "anticlockwise" : "clockwise";
      return `The contour crosses the circle, so f can still rise: walk ${way}.`;
    }
    const kind = stop < peaks ? "A maximum" : "A minimum";
    const lambda = m.number(multipliers[stop]);
    return `${kind}. The contour touches the circle, and ∇f = λ∇g with λ = ${lambda}.`;
  }

  return ({ angle, problem }) => {
    const [f, facts] = [functions[problem], problems[problem]];
    const at = m.direction(angle);
    const [value, uphill] = [f.value(at), f.uphill(at)];
    const along = m.partAlongCircle(uphill, at);
    const climb = m.dot(along, m.quarterTurn(at));
    const [tip, alongTip] = [uphill, along].map((v) => m.plus(at, v, 1 / f.shrink));

    plane.plane(1.95);
    for (const level of facts.levels) f.contour(level, { width: 1, opacity: 0.2 });
    plane.circle([0, 0], 1, "ink", { width: 2 });
    f.contour(value, { width: 2 });
    plane.dots(facts.stops.map(m.direction), "muted", 3.5);
    plane.curves([[tip, alongTip]], "muted", { width: 1, dash: "2 4" });
    // Near e₂ the gradient is too short to see, so a dotted ray shows which way it points.
    const ray = m.plus(at, m.unit(uphill), Math.max(0.45, m.length(uphill) / f.shrink));
    plane.curves([[at, ray]], "sigma-e", { dash: "1 5", width: 2 });
    plane.arrow(at, tip, "sigma-e", { width: 4.5 });
    plane.arrow(at, alongTip, "residual", { width: 3 });
    const outward = m.plus(at, at, 2 / G_SHRINK);
    plane.arrow(at, outward, "ink", { width: 2 });
    const side = (climb < -1e-6 ? -21 : 21) / plane.scale[0]; // the two labels keep to opposite sides
    plane.text("∇f", m.plus(ray, m.quarterTurn(m.unit(uphill)), side), "sigma-e", { bold: true });
    plane.text("∇g", m.plus(outward, m.quarterTurn(at), -side), "ink", { bold: true });
    const theta = dial.knob(1, { radius: 5.5, invitation: [-14, 28] });
    plane.note(`contours of f: ${f.contours}`, [0, 0], "sigma-e");
    plane.note(`arrows: ∇f ÷ ${f.shrink} and ∇g ÷ ${G_SHRINK}`, [0, 1]);
    drawGraph(facts, [Widgets.wrapped(angle), value], climb);

    const texts = { theta, value: m.number(value), along: m.number(m.length(along)) };
    return { ...texts, remark: remark(facts, climb) };
  };
});

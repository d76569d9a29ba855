/* The arithmetic behind free dragging. A browser test holds each function to its namesake in
   pca_math. Vectors are arrays, points are rows, angles are in degrees and variances divide by n. */
window.Widgets = {};
Widgets.arithmetic = (() => {
  "use strict";

  const DEGREE = Math.PI / 180;
  const SIGN_TIE = 1e-6;

  const average = (values) => values.reduce((sum, x) => sum + x, 0) / values.length;
  const dot = (u, v) => u.reduce((sum, x, i) => sum + x * v[i], 0);
  const scaled = (v, factor) => v.map((x) => x * factor);
  const plus = (u, v, factor = 1) => u.map((x, i) => x + factor * v[i]);
  const times = (S, v) => S.map((row) => dot(row, v));
  const length = (v) => Math.hypot(...v);
  const unit = (v) => scaled(v, 1 / length(v));
  const quarterTurn = ([x, y]) => [-y, x];
  const direction = (angle) => [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)];
  const angleOf = ([x, y]) => (Math.atan2(y, x) / DEGREE + 360) % 360;
  const slope = ([x, y]) => y / x;

  function angleBetweenLines(u, v) {
    const along = dot(u, unit(v));
    return Math.atan2(length(plus(u, unit(v), -along)), Math.abs(along)) / DEGREE;
  }

  const meanOf = (X) => X[0].map((_, column) => average(X.map((x) => x[column])));

  function centre(X) {
    const mean = meanOf(X);
    return X.map((x) => plus(x, mean, -1));
  }

  function covariance(X) {
    const centred = centre(X);
    return X[0].map((_, a) => X[0].map((_, b) => average(centred.map((x) => x[a] * x[b]))));
  }

  const scoresAlong = (X, e) => times(X, e);
  const feetOn = (X, e) => scoresAlong(X, e).map((score) => scaled(e, score / dot(e, e)));
  const projectedVariance = (X, e) => average(scoresAlong(centre(X), e).map((z) => z * z));
  const quadraticForm = (S, e) => dot(e, times(S, e));
  const quadraticGradient = (S, e) => scaled(times(S, e), 2);
  const partAlongCircle = (gradient, at) => plus(gradient, feetOn([gradient], at)[0], -1);
  const meanSquaredResidual = (X, e) => projectedVariance(X, quarterTurn(unit(e)));

  /** The slope of the least-squares line of x₂ on x₁. */
  const regressionSlope = (X) => slope(covariance(X)[0]);

  function conventionalSign([x, y]) {
    const decider = Math.abs(x) >= (1 - SIGN_TIE) * Math.abs(y) ? x : y;
    return scaled([x, y], Math.sign(decider));
  }

  /** The eigenvalues of a 2×2 covariance matrix, largest first, and its eigenvectors as rows. */
  function sortedEigenpairs([[a, b], [, d]]) {
    const [middle, gap] = [(a + d) / 2, Math.hypot((a - d) / 2, b)];
    const first = direction(angleOf([a - d, 2 * b]) / 2);
    return [
      [middle + gap, Math.max(middle - gap, 0)],
      [first, quarterTurn(first)].map(conventionalSign),
    ];
  }

  function matrixPower(S, t) {
    const [values, [u, v]] = sortedEigenpairs(S);
    return [0, 1].map((i) => plus(scaled(u, u[i] * values[0] ** t), v, v[i] * values[1] ** t));
  }

  /** An eigenvector keeps its line exactly: otherwise rounding would carry e₂ off to e₁. */
  function multiplyAndRescale(S, arrow) {
    const v = unit(arrow);
    const image = times(S, v);
    const rounding = 64 * Number.EPSILON * Math.max(...S.flat().map(Math.abs));
    return length(partAlongCircle(image, v)) <= rounding ? v : unit(image);
  }

  function levelSetSemiAxes(S, level) {
    return sortedEigenpairs(S)[0].map((value) => Math.sqrt(level / value));
  }

  const reconstruct = (mean, components, scores) =>
    scores.reduce((row, score, k) => plus(row, components[k], score), mean);

  const number = (x, places = 2) =>
    x.toFixed(places).replace(/^-(?=[0.]*$)/, "").replace("-", "−").replace("Infinity", "∞");
  const degrees = (x, places = 1) => `${number(x, places)}°`;

  /** Places are added while rounding would make a share that falls short look complete. */
  function percent(share, places = 1) {
    const looksWhole = number(100 * share, places).startsWith("100") && share < 1 - 1e-8;
    return looksWhole ? percent(share, places + 1) : `${number(100 * share, places)}%`;
  }

  return {
    dot, scaled, plus, times, length, unit, quarterTurn, direction, angleOf, slope,
    angleBetweenLines, meanOf, centre, covariance, scoresAlong, feetOn, projectedVariance,
    quadraticForm, quadraticGradient, partAlongCircle, meanSquaredResidual, regressionSlope,
    sortedEigenpairs, matrixPower, multiplyAndRescale, levelSetSemiAxes, reconstruct,
    number, degrees, percent,
  };
})();

/* The home page's picture: a line swings through the cloud and settles on its widest shadow. */
(() => {
  "use strict";

  const root = document.querySelector(".turning-line");
  // A frame for each degree of a half turn, which starts and ends on the first component.
  const { points, frames } = JSON.parse(root.dataset.sweep);
  const part = (selector) => root.querySelector(selector);
  const TURN_MS = 7000;
  const REST_MS = 2200;

  function draw(degrees) {
    const [before, after] = [frames[Math.floor(degrees)], frames[Math.ceil(degrees)]];
    const blend = (key) => before[key] + (after[key] - before[key]) * (degrees % 1);
    const [ex, ey] = [blend("x"), blend("y")];
    const feet = points.map(([x, y]) => `${(x * ex + y * ey) * ex} ${(x * ex + y * ey) * ey}`);
    part(".line").setAttribute("d", `M${-ex} ${-ey}L${ex} ${ey}`);
    part(".feet").setAttribute("d", feet.map((foot) => `M${foot}h0`).join(""));
    part(".drops").setAttribute("d", feet.map((foot, n) => `M${points[n]}L${foot}`).join(""));
    part(".share span").style.transform = `scaleX(${blend("share")})`;
    part("strong").textContent = frames[Math.round(degrees)].text;
  }

  let wanted = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let inView = false;
  let elapsed = 0;
  let request;

  function step(now, previous = now) {
    elapsed += Math.min(now - previous, 100);
    const progress = Math.min((elapsed % (TURN_MS + REST_MS)) / TURN_MS, 1);
    draw(((frames.length - 1) * (1 - Math.cos(Math.PI * progress))) / 2);
    request = requestAnimationFrame((next) => step(next, now));
  }

  function update() {
    cancelAnimationFrame(request);
    if (wanted && inView) request = requestAnimationFrame((now) => step(now));
    part("button").textContent = wanted ? "Pause" : "Turn";
  }

  part("button").addEventListener("click", () => {
    wanted = !wanted;
    update();
  });
  new IntersectionObserver((entries) => {
    inView = entries.at(-1).isIntersecting;
    update();
  }).observe(root);
})();

/* Mouse, touch and keyboard on a panel. */
(() => {
  "use strict";

  const { plus, length, angleOf, direction, scaled, degrees } = Widgets.arithmetic;
  const REACH = { touch: 24, other: 16 }; // how near to a grip counts as on it, in pixels
  const SWIPE = 10;
  const SNAP_DEGREES = 1.5;

  /**
   * Calls begin(at, grip), with the index of the grip taken or −1, and then move(at, pixelsMoved).
   * A finger that lands off the grips may be scrolling, so it counts only once it has tapped or
   * gone sideways.
   */
  function drag(panel, { begin = () => {}, move }) {
    const { element } = panel;
    let held = null;

    function locate({ clientX, clientY }, kind) {
      const { left, top } = element.getBoundingClientRect();
      const pixel = [clientX - left, clientY - top];
      const gaps = panel.grips.map((grip) => length(plus(grip, pixel, -1)));
      const least = Math.min(...gaps);
      return { pixel, grip: least <= (REACH[kind] ?? REACH.other) ? gaps.indexOf(least) : -1 };
    }

    function engage() {
      held.engaged = true;
      begin(panel.fromScreen(held.pixel), held.grip);
      if (held.grip < 0) move(panel.fromScreen(held.pixel), [0, 0]);
    }

    element.addEventListener("touchstart", (event) => {
      const onGrip = locate(event.changedTouches[0], "touch").grip >= 0;
      if (onGrip && event.cancelable) event.preventDefault();
    }, { passive: false });

    element.addEventListener("pointerdown", (event) => {
      if (event.button || !event.isPrimary) return;
      const { pixel, grip } = locate(event, event.pointerType);
      held = { pixel, grip, offset: grip < 0 ? [0, 0] : plus(panel.grips[grip], pixel, -1) };
      element.setPointerCapture(event.pointerId);
      if (grip >= 0 || event.pointerType === "mouse") engage();
    });

    element.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      const { pixel, grip } = locate(event);
      if (!held) return void element.classList.toggle("on-grip", grip >= 0);
      const moved = plus(pixel, held.pixel, -1);
      if (!held.engaged && Math.abs(moved[0]) > Math.max(SWIPE, Math.abs(moved[1]))) engage();
      if (!held.engaged) return;
      held.pixel = pixel;
      move(panel.fromScreen(plus(pixel, held.offset)), moved);
    });

    for (const type of ["pointerup", "pointercancel"]) {
      element.addEventListener(type, ({ isPrimary }) => {
        if (!isPrimary) return;
        if (type === "pointerup" && held && !held.engaged) engage();
        held = null;
      });
    }
  }

  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

  /** `arrows` gets a step such as [1, 0], ten times smaller with Shift. The rest go by key name. */
  function keys(panel, { arrows, ...others }) {
    panel.element.addEventListener("keydown", (event) => {
      const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
      if (altKey || ctrlKey || metaKey || !(key in ARROWS || key in others)) return;
      event.preventDefault();
      panel.element.classList.add("keyed"); // the hint has done its job
      if (key in ARROWS) arrows(scaled(ARROWS[key], shiftKey ? 0.1 : 1));
      else others[key]();
    });
    panel.element.addEventListener("blur", () => panel.element.classList.remove("keyed"));
  }

  /** The angle that points the same way as `angle`, and is nearest to `near`. */
  const beside = (angle, near, turn = 360) => angle + turn * Math.round((near - angle) / turn);
  const wrapped = (angle) => ((angle % 360) + 360) % 360;

  /** The stop that a pointer is close to, if any, and otherwise its own angle. */
  const snapped = (angle, stops) =>
    stops.map((stop) => beside(stop, angle))
      .find((stop) => Math.abs(stop - angle) < SNAP_DEGREES) ?? angle;

  /** A step that halts at any stop on the way, so that the keyboard can land on it exactly. */
  function stepped(angle, step, stops) {
    const shares = stops.map((stop) => (beside(stop, angle) - angle) / step);
    return angle + step * Math.min(1, ...shares.filter((share) => share > 1e-6));
  }

  /** Lets panels turn `state.angle`, which winds on past 360°. `stops()` lists special angles. */
  function dial(figure, panel, stops) {
    const { state } = figure;
    const turnTo = (angle) => figure.set({ angle: snapped(beside(angle, state.angle), stops()) });
    const turnBy = (step) => figure.set({ angle: stepped(state.angle, step, stops()) });
    const around = (plane) => drag(plane, { move: (at) => turnTo(angleOf(at)) });
    around(panel);
    keys(panel, {
      arrows: ([x, y]) => turnBy(2 * (x + y)),
      PageUp: () => turnBy(30),
      PageDown: () => turnBy(-30),
      Home: () => turnTo(0),
    });

    return {
      /** The index of the stop that the dial is on, or −1. */
      stop: () => stops().findIndex((at) => Math.abs(beside(at, state.angle) - state.angle) < 1e-4),

      /** Also take the angle from around another plane's origin, or from along a chart. */
      around,
      along(chart) {
        drag(chart, { move: ([angle]) => turnTo(Widgets.clamp(angle, 0, 359.9)) });
      },

      /** Draw the knob, and return the angle as text. */
      knob(radius, { invitation = [0, -28], ...options } = {}) {
        const at = scaled(direction(state.angle), radius);
        const text = degrees(wrapped(state.angle));
        panel.handle(at, "e", options);
        if (!figure.touched) panel.text("drag", at, "e", { offset: invitation, bold: true });
        figure.position(panel, wrapped(state.angle), text);
        return text;
      },
    };
  }

  const QUARTERS = [0, 90, 180, 270, 360].map((angle) => [angle, degrees(angle, 0)]);
  Object.assign(Widgets, { drag, keys, dial, beside, wrapped, snapped, stepped, QUARTERS });
})();

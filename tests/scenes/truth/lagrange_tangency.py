from functools import cache

import numpy as np

from scenes.parts.lagrange_tangency.landscape import PEAK, PLANE_MIDDLE, PLANE_STEP
from tests.scenes.solid import distances, pictured
from tests.scenes.witness import independent_pca

facts = cache(lambda cloud: independent_pca(cloud.points))
SLOPE = np.array([2, 1])
TURNS = np.linspace(0, 2 * np.pi, 145)
RIM = np.column_stack([np.cos(TURNS), np.sin(TURNS)])


def check(scene, see):
    _, sigma, values, vectors = facts(scene.cloud)
    land, space, climber = scene.land, scene.space, scene.climber
    bend, overhead = land.bend(), space.value("elevation") == 90

    def variance(points):
        return np.sum((points @ vectors.T) ** 2 * values, axis=-1)

    def aloft(points):
        plane, valley = PLANE_MIDDLE + PLANE_STEP * points @ SLOPE, variance(points) / values[0]
        return pictured(space, points, land.rise() * ((1 - bend) * plane + bend * PEAK * valley))

    if see("dots"):
        see.equal("points", scene.dots.centres(), scene.cloud.shown, scene.cloud.radius)
    if see(land.circle):
        see.equal("circle", distances(land.circle.vertices(True), pictured(space, RIM)), 0)
    if see(land.path):
        see.equal("path", distances(land.path.joints(True), aloft(RIM)), 0)

    f = variance if bend else lambda points: points @ SLOPE
    e = np.array([np.cos(np.radians(climber.angle())), np.sin(np.radians(climber.angle()))])
    level = None
    if see(climber.dot):
        see.equal("climber", climber.dot.centres(True), aloft(e))
        level = f(e)
    if see("arrow"):
        see.equal("e", scene.arrow.tips(True), pictured(space, e))
    if overhead and see("contour"):
        level = on_one_contour(see, f(np.concatenate(scene.contour.ends())), level, 1)
    if overhead and see("oval"):
        # Where the panel cuts the ellipse, a vertex lies on a chord.
        whole = clear_of_the_edge(space, scene.oval.vertices(True))
        level = on_one_contour(see, f(scene.oval.vertices()[whole]), level, values[0])
    if see("crossings"):
        meetings = scene.crossings.centres()
        gap = level - np.sqrt(5)
        assert len(meetings) == (1 if abs(gap) < 1e-9 else 2 if gap < 0 else 0)
        see.equal("crossings", np.hypot(*meetings.T), 1)
        see.equal("their height", f(meetings), level)
    see.reads("height", level)
    see.reads("variance", level)

    check_gradients(scene, see, e, 2 * sigma @ e if bend else SLOPE)
    for name, sign in (("highest", 1), ("lowest", -1)):
        if hasattr(scene, name) and see(getattr(scene, name)[0]):
            see.reads(getattr(scene, name)[0], sign * np.sqrt(5) / 2)
            if not see.moving:
                see.equal(name, climber.dot.centres(), sign * SLOPE / np.sqrt(5))
    if see("touches") and not see.moving:
        see.equal("touches", scene.touches.centres(), [vectors[0], -vectors[0]])
        see.equal("touching level", level, values[0], values[0])
    see.reads("axis_length", np.sqrt(values[0] / values[1]))
    for rank, (dots, *_) in enumerate(getattr(scene, "marks", [])):
        see.reads(scene.values[rank], values[rank])
        if see(dots):
            see.equal("stationary", dots.centres(True), aloft(np.outer([1, -1], vectors[rank])))


def check_gradients(scene, see, e, gradient):
    climber, size = scene.climber, np.hypot(*gradient)
    if not see(climber.grad_f):
        return
    gain = climber.gain() if scene.land.bend() else 1 / 3
    drawn = climber.grad_f.tips()[0] - climber.grad_f.tails()[0]
    see.equal("∇f", drawn, gain * gradient, tolerance=1e-5)
    if see(climber.grad_g):
        see.equal("∇g", climber.grad_g.tips(), e + 2 * e / 3)
    tangent = np.array([-e[1], e[0]])
    if see(climber.along):
        see.equal("part along", climber.along.tips(), e + (drawn @ tangent) * tangent)
    see.reads("pull", abs(gradient @ tangent))
    expected = (size, size / np.hypot(*drawn), 2, 3)
    for gauge, value in zip(getattr(scene, "gauges", []), expected, strict=False):
        see.reads(gauge, value)
    if not see.moving and see.beat in {"Nothing left", "An eigenvector", "The last degree"}:
        see.equal("tangency", drawn @ tangent, 0, tolerance=1e-5)


def on_one_contour(see, heights, level, scale):
    if len(heights):
        level = heights[0] if level is None else level
        see.equal("contour", heights, level, scale)
    return level


def clear_of_the_edge(space, screen):
    box = np.reshape(space().box, (2, 2))
    return np.abs(screen[:, None] - box).min(axis=(1, 2)) > 1e-6

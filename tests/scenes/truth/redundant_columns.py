import numpy as np

from tests.scenes.shades import SHADE
from tests.scenes.witness import independent_pca

CM_PER_INCH = 2.54  # by definition
WORD_COUNTS = {"the": 2, "cat": 1, "sat": 1, "on": 1, "mat": 1}


def check(scene, see):
    inches = scene.people[:, 0]
    people = np.outer(inches, (1, CM_PER_INCH))
    for row, person in zip(scene.rows, people, strict=False):
        for readout, value in zip(row, person, strict=True):
            see.reads(readout, value)
    if see("others"):
        see.equal("points", scene.others.centres(), people[len(scene.rows) :])
    if see("run", "rise"):
        (start,), (corner,) = scene.run.ends()
        top = scene.rise.ends()[1][0]
        see.equal("triangle on the line", (start[1], top[1]), CM_PER_INCH * np.r_[start[0], top[0]])
        for leg, length in zip(scene.legs, top - start, strict=True):
            see.reads(leg, length)
        see.equal("right angle", corner, (top[0], start[1]))
    for name in ("slope", "rate"):
        see.reads(name, CM_PER_INCH)
    if hasattr(scene, "edges") and see(*scene.edges[0], *scene.edges[1]):
        check_the_ruler(scene, see, people)
    for name, expected in (("ruler", (2, 1)), ("photo", (100**2, 2)), ("text", (10**6,))):
        for readout, value in zip(getattr(scene, f"{name}_tally", []), expected, strict=False):
            see.reads(readout, value)
    if see("photo"):
        # A matt ball is as bright as the cosine between its surface and the lamp.
        shades, lamp = scene.photo.shades(), np.r_[scene.lamp(), 0.6]
        see.equal("pixels", shades.size, 100**2)
        see.equal(
            "middle of the ball",
            shades[50, 50],
            lamp[2] / np.linalg.norm(lamp),
            tolerance=2 * SHADE,
        )
    for word, readout in getattr(scene, "counts", {}).items():
        see.reads(readout, WORD_COUNTS.get(word, 0))
    if see("axis") and not see.moving:
        first = independent_pca(scene.cloud.centres())[3][0]
        x, y = scene.axis.ends()[1][0]
        see.equal("first component", y / x, first[1] / first[0])


def check_the_ruler(scene, see, people):
    """Read each scale as a viewer would, from where its numbers are printed."""
    for index, (_, *numbers) in enumerate(scene.edges):
        places, values = (
            [text.value("at")[0] for text in numbers],
            [float(text.value("source")) for text in numbers],
        )
        scale = np.poly1d(np.polyfit(places, values, 1))
        see.equal("people on the ruler", scale(scene.dots.centres()[:, 0]), people[:, index])
        if see("cursor"):
            see.reads(scene.readings[index], scale(scene.cursor.ends()[0][0, 0]))

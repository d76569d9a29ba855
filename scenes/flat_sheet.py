"""Three columns that are really two: the components are the sheet's own pair of axes."""

from functools import partial
from itertools import product

import numpy as np

import pca_math
from pca_math import Array
from pca_math.examples.sheet import sheet
from pca_math.formatting import count, degrees, number, percent, vector
from scenes.parts.depth import Surface, Threads, compass, lattice
from scenes.parts.explainer import Explainer
from scenes.parts.frame import FRAME, LARGE, SMALL, Box
from scenes.parts.live import Live, Number, grow, hide, show
from scenes.parts.shapes import Arrows, Curve, Dots, Lines, Segments, arc
from scenes.parts.space import Space, facing, raised
from scenes.parts.text import Readout, Text

PANE = np.array([82, 29])  # half the length and width of the glass, in the data's units
ROOM = np.array([52, 54, 62])  # half the sides of the box round the points
STRETCH = 10  # x varies so little that at true scale the sheet is a narrow ribbon
ARROW = 2.2  # arrows show directions, so all are this long on the screen
WHOLE, CLOSE_UP = 0.084, 0.17  # scales at which the sheet is seen face-on
WINDOW = Box(FRAME.left, -2.15, FRAME.right, 2.85)
CELL = 10
COLUMN, TOP = 3.0, 3.35
YAW = 24  # while the components grow, the sheet is seen from a corner


class FlatSheet(Explainer):
    title = "A flat sheet in three dimensions"
    order = 3.1

    def construct(self) -> None:
        self.scatter_in_space()
        self.orbit_until_edge_on()
        self.reveal_the_sheet()
        self.undo_the_stretch()
        self.grow_the_first_component()
        self.grow_the_second_component()
        self.find_nothing_left()
        self.face_the_components()
        self.read_off_scores()
        self.try_the_tempting_pair()
        self.square_up_again()

    def setup(self) -> None:
        self.sheet = sheet()
        self.axes = self.sheet.components[:2]
        self.normal = np.cross(*self.axes)
        self.middle, self.stretch = np.array([0, 0, ROOM[2]]), Number(STRETCH)
        self.space = Space((-2.4, 0.42), 0.043, 14, 16, centre=self.middle)
        self.dots = Dots(self.space, self.points, radius=self.space.radii(self.points, 8.5))
        # One point is singled out. It may glide between others, as that keeps it on the sheet.
        targets = np.array([(30, 9), (-32, -9)])
        misses = pca_math.length((self.sheet.scores[:, None] - targets) * (1, 3))
        printed = self.sheet.points.round(2)  # which should obey the rule to the last digit
        misses[np.abs(printed @ self.normal) > 1e-6] = np.inf
        self.stops = self.sheet.points[misses.argmin(axis=0)]
        self.chosen = Number(self.stops[0])
        self.marker = Dots(self.space, self.marked, "ink", 14, layer=5)

    def placed(self, offsets: Array) -> Array:
        return self.middle + offsets * (self.stretch(), 1, 1)

    def points(self) -> Array:
        return self.placed(self.sheet.points - self.sheet.mean)

    def marked(self) -> Array:
        return self.placed(self.chosen() - self.sheet.mean)

    def tip(self, directions: Array) -> Array:
        return self.middle + ARROW / self.space.value("scale") * directions

    def scores(self) -> Array:
        return pca_math.scores_along(self.chosen() - self.sheet.mean, self.axes)

    def on_sheet(self, scores: Array) -> Array:
        return self.middle + scores @ self.axes

    def tilted(self, tilt: float, yaw: float = 0) -> dict[str, float]:
        """A view of the sheet: edge-on at tilt 0, face-on at 90. At yaw 0, PC1 runs across."""
        edge, face = pca_math.direction(tilt)
        right, away = pca_math.direction([-yaw, 90 - yaw]) @ self.axes
        return facing(right, edge * self.normal + face * away)

    def box(self) -> list[Live]:
        """A ruled floor, and edges that are fainter at the back."""
        sides = product(range(3), (-1, 1), (-1, 1))
        edges = [np.roll([(-1, a, b), (1, a, b)], axis, axis=1) for axis, a, b in sides]
        corners = self.middle + ROOM * np.array(edges)
        rules = lattice(np.linspace(-1, 1, 9), np.array([-1, 1]))
        rules = ROOM[:2] * np.concatenate([rules, rules[..., ::-1]])

        def strength() -> Array:
            return np.clip(0.6 + 0.15 * self.space.nearness(corners), 0.2, 1)

        return [
            Threads(self.space, corners, strength, "muted", 4),
            Curve(self.space, rules, "muted", 2, opacity=0.4, layer=0),
        ]

    def scatter_in_space(self) -> None:
        def under() -> Array:
            return raised(self.points())

        space = self.space
        self.compass = compass(space, (4.4, 2.6), 0.9)
        self.room = [
            *self.box(),
            Dots(space, under, "muted", 4, opacity=0.35, layer=1),
            Segments(space, self.marked, lambda: raised(self.marked()), "ink", 3, layer=1),
        ]
        self.coordinates = [
            Readout(f"${name} =$", lambda i=i: self.chosen()[i], (COLUMN, 0.9 - 0.85 * i), "data")
            for i, name in enumerate("xyz")
        ]
        for readout in self.coordinates:
            readout.put(size=LARGE)
        self.factor = Readout(
            "#muted[$x$ stretched $times$]",
            self.stretch,
            (COLUMN, -2.75),
            "muted",
            SMALL,
            lambda factor: number(factor, 0 if factor in (1, STRETCH) else 1),
        )
        with self.beat(
            "Three numbers each",
            f"""Here are {count(self.sheet.n)} points, three numbers each,
            with x stretched to fill the box. Do we need all three?""",
        ):
            self.play(
                show(*self.room[:-1], *self.compass, self.factor, run_time=1.5),
                grow(self.dots, run_time=2.5),
                space.look(-8, 18, 3.5),
            )
            self.play(
                grow(self.marker, self.room[-1], *self.coordinates, run_time=2),
                space.look(-28, 18, 3.3, scale=0.041),
            )

    def orbit_until_edge_on(self) -> None:
        # The line of sight must be at right angles to the stretched sheet's normal.
        normal, elevation = self.normal / (STRETCH, 1, 1), 12
        normal *= np.sign(normal[2])
        lean = np.tan(np.radians(elevation)) * normal[2] / np.hypot(*normal[:2])
        azimuth = np.degrees(np.arctan2(normal[0], -normal[1]) - np.arccos(-lean))
        self.edge = Lines(
            self.space, lambda: np.cross(normal, self.space.basis()[2]), "ink", 3, self.middle
        )
        with self.beat(
            "Edge-on", "Walk round them. From just here, the cloud has no thickness at all."
        ):
            self.play(self.space.look(azimuth, elevation, 5.5))
            self.play(grow(self.edge, run_time=1.2))

    def reveal_the_sheet(self) -> None:
        steps = lattice(*np.outer(ROOM[:2] / (STRETCH, 1), (-1, 1)))
        self.pane = Number(steps @ self.sheet.tempting[::-1])
        self.glass = [
            Surface(self.space, lambda: self.placed(self.pane()), "data", 0.3),
            Curve(
                self.space, lambda: self.placed(self.pane()).reshape(4, 3)[[0, 1, 3, 2, 0]], "data"
            ),
        ]
        a, b = (number(slope, 0) for slope in self.sheet.tempting[::-1, 2])
        rule = f"z = {a}x + {'' if b == '1' else b}y"
        self.rule = Text(f"${' '.join(rule)}$", (COLUMN, -1.85), "ink", LARGE, "left")
        self.tilt, self.yaw = Number(32), Number(YAW)
        with self.beat("A flat sheet", f"Every point lies on one flat sheet, {rule}."):
            self.play(show(*self.glass), hide(self.edge), grow(self.rule))
            self.play(self.space.look(-52, 14, 4))

    def undo_the_stretch(self) -> None:
        view = self.tilted(self.tilt(), self.yaw())
        # Each corner of the glass moves out to the corner on its own side of both components.
        whole = PANE * np.sign(self.pane() @ self.axes.T) @ self.axes
        with self.beat(
            "True scale",
            """Undo the stretch, and the sheet is a long ribbon, as flat as before.
            Let's look for axes that lie in it.""",
        ):
            self.play(self.stretch.go(1, 2.8))
            reading = (*self.coordinates, self.marker, *self.compass, self.factor, self.rule)
            self.play(
                hide(*self.room, *reading, run_time=0.7),
                self.space.to(run_time=2.2, anchor=(0, 0.2), **view),
            )
            self.play(
                self.space.to(scale=0.076, run_time=1.6),
                self.pane.go(whole, 1.6),
                self.dots.to(radius=8, run_time=1.6),
                show(self.rule.put(at=(-6.7, TOP))),
            )
        self.space.put(**{n: lambda n=n: self.tilted(self.tilt(), self.yaw())[n] for n in view})

    def component(
        self, index: int, name_at: tuple[float, float], align: str
    ) -> tuple[Arrows, Readout]:
        colour, tip = f"pc{index + 1}", partial(self.tip, self.axes[index])
        return (
            Arrows(self.space, tip, colour, 10, self.middle),
            Readout(
                f"#{colour}[PC{index + 1}]",
                self.sheet.ratios[index],
                self.space.at(tip, name_at),
                colour,
                68,
                form=percent,
                align=align,
            ),
        )

    def grow_the_first_component(self) -> None:
        self.first = self.component(0, (-0.2, -1.95), "left")
        self.squares, ends = self.grid(np.eye(2)), self.on_sheet(np.diag(PANE))
        self.lines = [
            Segments(self.space, 2 * self.middle - end, end, f"pc{k + 1}", 3)
            for k, end in enumerate(ends)
        ]
        with self.beat(
            "The first component",
            f"""Start along the widest spread. That is the first principal component,
            and it holds {percent(self.sheet.ratios[0])} of the variance.""",
        ):
            self.play(grow(self.first[0], run_time=2), show(self.squares))
            self.play(
                grow(self.lines[0], self.first[1], run_time=3, lag=0.5), self.tilt.go(38, 4.5)
            )

    def grow_the_second_component(self) -> None:
        self.second = self.component(1, (-0.25, 0.6), "right")
        self.corner = Curve(
            self.space,
            lambda: self.tip(0.15 * np.array([[1, 0], [1, 1], [0, 1]]) @ self.axes),
            layer=4,
        )
        with self.beat(
            "The second component",
            "The second takes the widest spread that is left, at right angles to the first.",
        ):
            self.play(grow(self.second[0], self.lines[1], run_time=2))
            self.play(grow(self.corner, self.second[1], run_time=2, lag=0.4))

    def find_nothing_left(self) -> None:
        tip = self.tip(self.normal)
        self.third = (
            Arrows(self.space, tip, "muted", 10, self.middle),
            Readout(
                "#muted[PC3]",
                self.sheet.ratios[2],
                self.space.at(tip, (0.3, 0)),
                size=68,
                form=percent,
            ),
        )
        with self.beat(
            "Nothing left",
            "A third would have to point out of the sheet, where the points do not vary at all.",
        ):
            self.play(grow(self.third[0], run_time=1.5), hide(self.second[1]))
            self.play(self.tilt.go(0, 2.2))
            self.play(grow(self.third[1]))
            self.play(self.tilt.go(14, 1.5))

    def grid(self, directions: Array) -> Segments:
        """Lines across the glass along each of two directions in the sheet, a cell apart."""
        starts, ends = [], []
        for along, other in (directions, directions[::-1]):
            through = CELL * np.arange(-14, 15)[:, None] * other
            with np.errstate(divide="ignore", invalid="ignore"):
                walls = np.sort([(side * PANE - through) / along for side in (-1, 1)], axis=0)
            enter, leave = walls[0].max(axis=1), walls[1].min(axis=1)
            inside = enter < leave
            starts.append(through[inside] + enter[inside, None] * along)
            ends.append(through[inside] + leave[inside, None] * along)
        first, last = (self.on_sheet(np.concatenate(each)) for each in (starts, ends))
        return Segments(self.space, first, last, "muted", 2, opacity=0.3, layer=1)

    def face_the_components(self) -> None:
        with self.beat("Face the sheet", "So drop it, and turn to face the other two."):
            self.play(hide(*self.third, self.rule))
            self.play(
                self.tilt.go(90, 3.5),
                self.yaw.go(0, 3.5),
                show(self.second[1], run_time=3.5),
                self.space.to(scale=WHOLE, anchor=(0, 0.35), run_time=3.5),
            )

    def read_off_scores(self) -> None:
        def feet() -> Array:
            return self.on_sheet(np.diag(self.scores()))

        for index, readout in enumerate(self.coordinates):
            readout.put(at=(-5.2 + 3.9 * index, TOP), size=64)
        self.drops = Segments(self.space, self.marked, feet, "ink", 5, dashed=True, layer=4)
        self.feet = [
            Dots(self.space, lambda k=k: feet()[k], f"pc{k + 1}", 14, layer=5) for k in (0, 1)
        ]
        self.score_readouts = [
            Readout(
                f"score on PC{k + 1}:", lambda k=k: self.scores()[k], (x, -2.7), f"pc{k + 1}", 64
            )
            for k, x in enumerate((-6.4, 0.6))
        ]
        with self.beat(
            "Scores",
            """A point's place along the two components gives its scores:
            two numbers instead of three, and nothing is lost.""",
            poster=True,
        ):
            self.play(
                self.space.to(scale=CLOSE_UP, box=WINDOW, run_time=1.8),
                self.dots.to(opacity=0.6, radius=11, run_time=1.8),
                hide(*self.glass, self.first[1], self.second[1]),
            )
            self.play(grow(self.marker, *self.coordinates))
            self.play(grow(self.drops, *self.feet, *self.score_readouts, run_time=2, lag=0.2))
            self.wait(0.8)
            self.play(self.chosen.go(self.stops[1], 3))

    def try_the_tempting_pair(self) -> None:
        flat = pca_math.scores_along(pca_math.unit(self.sheet.tempting), self.axes)
        angles = (pca_math.angle_of(flat) + 180) % 360 - 180
        self.turns = Number(angles)
        tips = self.tip(flat @ self.axes)
        self.tempting = Arrows(
            self.space,
            lambda: self.tip(pca_math.direction(self.turns()) @ self.axes),
            "residual",
            10,
            self.middle,
        )
        self.skewed = self.grid(flat).put(colour="residual", opacity=0.45)
        self.wedge = Curve(
            self.space, self.on_sheet(arc(7, angles[0], angles[1], 25)), "ink", 4, layer=4
        )
        self.angle = Readout(
            "",
            self.sheet.tempting_angle,
            self.space.at(self.middle, (1.35, -0.7)),
            size=LARGE,
            form=degrees,
        )
        first, second = (vector(each, 0) for each in self.sheet.tempting)
        self.names = [
            Text(f"${first}$", self.space.at(tips[0], (1.3, 0.45)), "residual", LARGE),
            Text(f"${second}$", self.space.at(tips[1], (1.45, -0.1)), "residual", LARGE),
        ]
        self.pair = [self.first[0], self.second[0], *self.lines, self.corner, self.squares]
        reading = (self.marker, self.drops, *self.feet, *self.score_readouts, *self.coordinates)
        with self.beat(
            "A tempting pair",
            f"""The sheet's equation tempts us with {first} and {second}. They lie in it too,
            but they meet at {degrees(self.sheet.tempting_angle)},
            so they cannot be its components.""",
        ):
            self.play(hide(*self.pair, *reading), self.dots.to(opacity=0.3))
            self.play(show(self.rule), grow(self.tempting, *self.names, run_time=3, lag=0.6))
            self.play(grow(self.skewed, run_time=3))
            self.play(grow(self.wedge, self.angle, run_time=2, lag=0.5))

    def square_up_again(self) -> None:
        self.entries = [
            Text(f"$e{k + 1} = {vector(axis)}$", (x, -2.7), f"pc{k + 1}", 62, "left")
            for k, (x, axis) in enumerate(zip((-6.7, 0.2), self.axes, strict=True))
        ]
        with self.beat(
            "The true components",
            """The true components are perpendicular, and the points choose them:
            widest spread first.""",
        ):
            self.play(
                hide(self.skewed, self.wedge, self.angle, *self.names, run_time=0.8),
                self.turns.go((0, -90), 2),
                self.dots.to(opacity=0.8, run_time=2),
            )
            self.play(show(*self.pair), hide(self.tempting), grow(*self.entries, run_time=2.2))
            self.play(
                self.space.to(scale=WHOLE, run_time=2.2),
                self.dots.to(radius=8, opacity=1, run_time=2.2),
                show(*self.glass, run_time=2.2),
            )

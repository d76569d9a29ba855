"""Three columns that are really two: the components are the sheet's own pair of axes."""

import numpy as np

import pca_math
from pca_math import Array
from pca_math.examples.sheet import sheet
from pca_math.formatting import count, degrees, number, percent, vector
from scenes.parts.depth import Surface, compass, floor, lattice
from scenes.parts.explainer import Explainer
from scenes.parts.frame import LARGE, SMALL
from scenes.parts.live import Number, grow, hide, show
from scenes.parts.shapes import Arrows, Curve, Dots, Segments, arc
from scenes.parts.space import Space, facing, raised
from scenes.parts.text import Readout, Text

PANE = np.array([82, 30])  # half the length and width of the glass, in the data's units
ARROW = 25  # arrows show directions, so all are drawn this long
BELOW = 62  # from the mean down to the floor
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
        self.middle = np.array([0, 0, BELOW])
        self.points = self.sheet.points - self.sheet.mean + self.middle
        self.space = Space((-2.2, 0.55), 0.047, -125, 16, centre=self.middle)
        self.dots = Dots(self.space, self.points, radius=self.space.radii(self.points, 6.5))
        # One point is singled out. It may glide between others, as that keeps it on the sheet.
        scores = self.sheet.scores
        self.stops = self.sheet.points[(scores @ np.array([[1, 12], [-1, -14]]).T).argmax(axis=0)]
        self.chosen = Number(self.stops[0])
        self.marker = Dots(self.space, self.marked, "ink", 11, layer=5)

    def marked(self) -> Array:
        return self.chosen() - self.sheet.mean + self.middle

    def scores(self) -> Array:
        return pca_math.scores_along(self.chosen() - self.sheet.mean, self.axes)

    def on_sheet(self, scores: Array) -> Array:
        return self.middle + scores @ self.axes

    def tilted(self, tilt: float, yaw: float = 0) -> dict[str, float]:
        """A view of the sheet: edge-on at tilt 0, face-on at 90. At yaw 0, PC1 runs across."""
        edge, face = pca_math.direction(tilt)
        right, away = pca_math.direction([-yaw, 90 - yaw]) @ self.axes
        return facing(right, edge * self.normal + face * away)

    def scatter_in_space(self) -> None:
        space = self.space
        self.compass = compass(space, (4.4, 2.5), 1)
        self.room = [
            floor(space, 12, 110, opacity=0.45),
            Dots(space, raised(self.points), "muted", 3.5, opacity=0.35, layer=1),
            Segments(space, self.points, raised(self.points), "data", 1.5, opacity=0.13, layer=1),
        ]
        self.coordinates = [
            Readout(f"${name} =$", lambda i=i: self.chosen()[i], (COLUMN, 0.7 - 0.85 * i), "data")
            for i, name in enumerate("xyz")
        ]
        for readout in self.coordinates:
            readout.put(size=LARGE)
        with self.beat(
            "Three numbers each",
            f"Here are {count(self.sheet.n)} points, three numbers each. Do we need all three?",
        ):
            self.play(
                show(*self.room, *self.compass, run_time=2),
                grow(self.dots, run_time=2.5),
                space.look(-105, 20, 3),
            )
            self.play(grow(self.marker, *self.coordinates, run_time=2), space.look(-85, 20, 2))

    def orbit_until_edge_on(self) -> None:
        edge_on = self.tilted(0)
        with self.beat(
            "Edge-on", "Walk round them. From just here, the cloud has no thickness at all."
        ):
            self.play(self.space.look(edge_on["azimuth"], edge_on["elevation"], 6.5))

    def reveal_the_sheet(self) -> None:
        self.extent = Number(PANE * (0.95, 0.55))

        def pane() -> Array:
            return self.on_sheet(lattice(*np.outer(self.extent(), (-1, 1))))

        self.glass = [
            Surface(self.space, pane, "data", 0.3),
            Curve(self.space, lambda: pane().reshape(4, 3)[[0, 1, 3, 2, 0]], "data", 2),
        ]
        a, b = (number(slope, 0) for slope in self.sheet.tempting[::-1, 2])
        rule = f"z = {a}x + {'' if b == '1' else b}y"
        self.rule = Text(f"${' '.join(rule)}$", (COLUMN, -2.3), size=LARGE, align="left")
        self.tilt, self.yaw = Number(32), Number(YAW)
        with self.beat(
            "A flat sheet",
            f"""Every point lies on one flat sheet, {rule}.
            So let's look for axes that lie in the sheet.""",
        ):
            self.play(show(*self.glass), grow(self.rule, run_time=1.5))
            self.play(self.space.look(-58, 14, 5.2, scale=0.045, anchor=(-2.2, 0.35)))

    def close_in(self) -> None:
        self.squares = self.grid(np.eye(2))
        view = self.tilted(self.tilt(), self.yaw())
        self.play(
            hide(*self.room, *self.coordinates, self.marker, *self.compass, self.rule),
            self.space.to(run_time=2, anchor=(0, 0.1), **view),
        )
        self.play(
            self.space.to(scale=0.078, run_time=1.3),
            self.extent.go(PANE, 1.3),
            show(self.rule.put(at=(-6.4, TOP))),
        )
        self.space.put(**{n: lambda n=n: self.tilted(self.tilt(), self.yaw())[n] for n in view})

    def component(
        self, index: int, name_at: tuple[float, float], align: str
    ) -> tuple[Arrows, Readout]:
        colour, tip = f"pc{index + 1}", self.on_sheet(ARROW * np.eye(2)[index])
        return (
            Arrows(self.space, tip, colour, 10, self.middle),
            Readout(
                f"#{colour}[PC{index + 1}]",
                self.sheet.ratios[index],
                self.space.at(tip, name_at),
                colour,
                form=percent,
                align=align,
            ),
        )

    def grow_the_first_component(self) -> None:
        self.first = self.component(0, (-1.0, -0.98), "left")
        ends = self.on_sheet(np.diag(PANE))
        self.lines = [
            Segments(self.space, 2 * self.middle - end, end, f"pc{k + 1}", 3)
            for k, end in enumerate(ends)
        ]
        with self.beat(
            "The first component",
            f"""Start along the widest spread. That is the first principal component,
            and it holds {percent(self.sheet.ratios[0])} of the variance.""",
        ):
            self.close_in()
            self.play(grow(self.first[0], run_time=1.5), show(self.squares))
            self.play(
                grow(self.lines[0], self.first[1], run_time=2.4, lag=0.5), self.tilt.go(38, 2.4)
            )

    def grow_the_second_component(self) -> None:
        self.second = self.component(1, (-0.25, 0.65), "right")
        self.corner = Curve(
            self.space, self.on_sheet(4 * np.array([[1, 0], [1, 1], [0, 1]])), layer=4
        )
        with self.beat(
            "The second component",
            "The second takes the widest spread that is left, at right angles to the first.",
        ):
            self.play(grow(self.second[0], self.lines[1], run_time=2))
            self.play(grow(self.corner, self.second[1], run_time=2, lag=0.4))

    def find_nothing_left(self) -> None:
        tip = self.middle + ARROW * self.normal
        self.third = (
            Arrows(self.space, tip, "muted", 10, self.middle),
            Readout(
                "#muted[PC3]", self.sheet.ratios[2], self.space.at(tip, (0.3, 0)), form=percent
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
                self.tilt.go(90, 3.5), self.yaw.go(0, 3.5), show(self.second[1], run_time=3.5)
            )

    def read_off_scores(self) -> None:
        def feet() -> Array:
            return self.on_sheet(np.diag(self.scores()))

        for index, readout in enumerate(self.coordinates):
            readout.put(at=(-5.2 + 3.9 * index, TOP), size=64)
        self.drops = Segments(self.space, self.marked, feet, "ink", 3, dashed=True, layer=4)
        self.feet = [
            Dots(self.space, lambda k=k: feet()[k], f"pc{k + 1}", 10, layer=5) for k in (0, 1)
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
            self.play(grow(self.marker, *self.coordinates), self.dots.to(opacity=0.75))
            self.play(grow(self.drops, *self.feet, *self.score_readouts, run_time=2, lag=0.2))
            self.wait(0.8)
            self.play(self.chosen.go(self.stops[1], 3))

    def try_the_tempting_pair(self) -> None:
        flat = pca_math.scores_along(pca_math.unit(self.sheet.tempting), self.axes)
        angles = (pca_math.angle_of(flat) + 180) % 360 - 180
        self.turns = Number(angles)
        tips = self.on_sheet(ARROW * flat)
        self.tempting = Arrows(
            self.space,
            lambda: self.on_sheet(ARROW * pca_math.direction(self.turns())),
            "residual",
            10,
            self.middle,
        )
        self.skewed = self.grid(flat).put(colour="residual", opacity=0.3)
        self.wedge = Curve(
            self.space, self.on_sheet(arc(15, angles[0], angles[1], 25)), "ink", 4, layer=4
        )
        self.angle = Readout(
            "", self.sheet.tempting_angle, self.space.at(self.middle, (1.3, -0.8)), form=degrees
        )
        first, second = (vector(each, 0) for each in self.sheet.tempting)
        self.names = [
            Text(f"${first}$", self.space.at(tips[0], (0.9, 1.0)), "residual"),
            Text(f"${second}$", self.space.at(tips[1], (1.15, -0.3)), "residual"),
        ]
        self.pair = [*self.first, *self.second, *self.lines, self.corner, self.squares]
        reading = (self.marker, self.drops, *self.feet, *self.score_readouts, *self.coordinates)
        with self.beat(
            "A tempting pair",
            f"""The sheet's equation tempts us with {first} and {second}. They lie in it too,
            but they meet at {degrees(self.sheet.tempting_angle)},
            so they cannot be its components.""",
        ):
            self.play(hide(*self.pair, *reading), show(self.rule), self.dots.to(opacity=0.6))
            self.play(grow(self.tempting, *self.names, run_time=3, lag=0.6))
            self.play(grow(self.skewed, run_time=3))
            self.play(grow(self.wedge, self.angle, run_time=2, lag=0.5))

    def square_up_again(self) -> None:
        self.entries = [
            Text(f"$e{k + 1} = {vector(axis)}$", (x, -2.7), f"pc{k + 1}", 1.2 * SMALL, "left")
            for k, (x, axis) in enumerate(zip((-6.4, 0.6), self.axes, strict=True))
        ]
        with self.beat(
            "The true components",
            """The true components are perpendicular, and the points choose them:
            widest spread first.""",
        ):
            self.play(
                hide(self.skewed, self.wedge, self.angle, *self.names, run_time=0.8),
                self.turns.go((0, 90), 2),
                self.dots.to(opacity=1, run_time=2),
            )
            self.play(show(*self.pair), hide(self.tempting), grow(*self.entries, run_time=2.2))

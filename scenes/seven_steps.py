"""The whole recipe on one table: the wine, or any other."""

from functools import partial
from itertools import pairwise

import numpy as np

from pca_math import Array, Recipe, datasets
from pca_math.formatting import count, number, percent, significant, vector
from scenes.parts.bars import bars
from scenes.parts.crowd import Crowd, waffle
from scenes.parts.explainer import Explainer
from scenes.parts.frame import BODY, LARGE, SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, grow, hide, show, together
from scenes.parts.pace import reading_seconds
from scenes.parts.pixels import Tiles, cell_centres
from scenes.parts.plane import Plane
from scenes.parts.seven_steps.biplot import Biplot
from scenes.parts.seven_steps.covariance_display import CovarianceDisplay
from scenes.parts.seven_steps.eigen_display import EigenDisplay
from scenes.parts.seven_steps.excerpt import Excerpt, padded
from scenes.parts.seven_steps.stepper import Stepper
from scenes.parts.seven_steps.strips import strips
from scenes.parts.seven_steps.walk import walked
from scenes.parts.seven_steps.weight_table import WeightTable
from scenes.parts.shapes import Arrows, Dots, Lines
from scenes.parts.text import Readout, Text, fitted

NAMES_END = -3.75
SIDE = Box(2.3, -2.4, 6.85, 2.3)
BARS, STRIPS = Box(-6.1, -0.75, 6.8, 2.3), Box(-6.1, -3.0, 6.8, -1.35)
HEADING, FOOTING = 2.72, -2.85
TARGETS = (0.6, 0.9, 0.95, 0.99)
PCS = ("pc1", "pc2")


class SevenSteps(Explainer):
    title = "The recipe in seven steps"
    order = 10
    takes = "recipe"

    def construct(self) -> None:
        self.meet_the_table()
        self.lay_out_columns()
        self.standardise()
        self.form_the_covariance()
        self.find_eigenpairs()
        self.sort()
        self.choose_k()
        self.build_w()
        self.project_one_row()
        self.project_all_rows()
        self.project_test_rows()
        self.draw_the_biplot()

    def setup(self) -> None:
        self.recipe: Recipe = self.data or datasets.wine_recipe()
        self.excerpt, self.pca = Excerpt(self.recipe), self.recipe.pca
        self.noun = "row" if self.data else "wine"
        self.plotted = min(self.recipe.k, 2)
        self.pitch = min(5.2 / self.excerpt.columns, 1.75)
        side = self.pitch * self.excerpt.columns
        self.grid = Box(NAMES_END, 0.2 - side / 2, NAMES_END + side, 0.2 + side / 2)
        self.cells = cell_centres((self.excerpt.columns,) * 2, self.grid)
        # Notes on what is not drawn take the top right corner.
        self.ceiling, self.top_line = (2.3, HEADING) if self.excerpt.omissions() else (2.95, 3.55)
        self.stepper, self.bold = Stepper(7), min(240 / np.sqrt(self.excerpt.drawn), 60)

    def meet_the_table(self) -> None:
        excerpt, train, test = self.excerpt, self.recipe.train, self.recipe.test
        words = f"Here are {count(excerpt.total)} {self.noun}s, each with {count(train.d)} "
        words += "measurements." if train.d > 1 else "measurement."
        if omitted := excerpt.omissions():
            words += f" We compute on everything, but draw only {' and '.join(omitted)}."
        if test:
            words += f" Set {count(test.n)} aside for testing, and learn from the rest."
        self.notes = [
            Text(f"drawn: {text}", (6.95, 3.72 - 0.4 * line), "muted", SMALL, "right")
            for line, text in enumerate(omitted)
        ]
        whole = waffle(np.concatenate(excerpt.codes), Box(-6.6, -2.2, 6.6, 2.3))
        starts = np.split(whole, [len(excerpt.rows)])
        self.crowds = [
            Crowd(SCREEN, start, codes, excerpt.palette, radius=self.bold)
            for start, codes in zip(starts, excerpt.codes, strict=False)
        ]
        shape = Text(f"{count(excerpt.total)} $times$ {count(train.d)}", (-6.6, 3.1), align="left")
        self.legend = excerpt.legend(FOOTING)
        self.opening: list[Live] = [shape.put(size=LARGE), self.legend]
        with self.beat("The table", words):
            self.play(grow(*self.crowds, *self.opening, *self.notes, run_time=3))
            spare = max(0.5, reading_seconds(words) - (7 if test else 3))
            self.play(*(crowd.to(radius=0.9 * self.bold, run_time=spare) for crowd in self.crowds))
            if test:
                self.split()

    def split(self) -> None:
        boxes = Box(-6.6, -2.2, 2.0, 2.1), Box(3.3, -2.2, 6.6, 2.1)
        self.sizes = [
            Readout(name, table.n, (box.centre[0], 2.55), form=count, align="centre")
            for name, table, box in zip(
                ("train:", "test:"), self.excerpt.tables, boxes, strict=True
            )
        ]
        moves = [
            crowd.to(points=waffle(crowd.codes, box), lag=0.4, run_time=3)
            for crowd, box in zip(self.crowds, boxes, strict=True)
        ]
        self.play(*moves, hide(self.opening.pop(0)))
        self.play(grow(*self.sizes))
        self.opening += self.sizes

    def lay_out_columns(self) -> None:
        excerpt = self.excerpt
        raw = excerpt.rows[:, : excerpt.columns]
        self.prepared = self.recipe.prepare(excerpt.rows)[:, : excerpt.columns]
        stages = [raw, raw - self.pca.mean[: excerpt.columns]]
        stages += [self.prepared] * self.recipe.standardize
        box = self.grid._replace(right=6.5)
        self.stages = [strips(values, box, stage > 0) for stage, values in enumerate(stages)]
        self.names = [
            Text(fitted(name, 3.1), (self.grid.left - 0.12, y), "ink", SMALL, "right")
            for name, y in zip(self.recipe.train.names, self.cells[:, 0, 1], strict=False)
        ]
        starts = np.tile(self.crowds[0].value("points"), (excerpt.columns, 1))
        codes = np.tile(excerpt.codes[0], excerpt.columns)
        self.values = Crowd(SCREEN, starts, codes, excerpt.palette, radius=0.9 * self.bold)
        words = "Give each column a number line, all on one scale."
        with self.beat("The columns", words + " Proline dwarfs the rest." * (not self.data)):
            chart, places = self.stages[0]
            self.remove(self.crowds[0])
            self.play(
                self.values.to(points=places, radius=5 + 50 / (5 + len(raw)), run_time=3),
                hide(*self.opening, *self.crowds[1:], run_time=0.5),
                together(show(chart), grow(*self.names), lag=0.8, run_time=3),
            )

    def standardise(self) -> None:
        scaled = self.recipe.standardize
        name = "Standardise" if scaled else "Centre"
        words = "Step one: subtract each column's mean. " + (
            "Then divide by its spread, so that no column wins by its units alone."
            if scaled
            else "The columns keep their own units, so a wider spread will count for more."
        )
        with self.beat(name, words):
            self.play(self.stepper.advance(name))
            for (old, _), (new, places) in pairwise(self.stages):
                move = self.values.to(points=places, run_time=2.6 if scaled else 4.5)
                self.play(move, hide(old, run_time=0.6), show(new, run_time=2))
                self.wait(0.4)

    def form_the_covariance(self) -> None:
        excerpt, d = self.excerpt, count(self.recipe.train.d)
        starts = self.stages[-1][1].reshape(excerpt.columns, -1, 2)
        self.sigma = sigma = CovarianceDisplay(self.recipe, self.prepared, starts, self.grid, SIDE)
        diagonal = np.repeat(self.cells.diagonal().T, len(excerpt.rows), axis=0)
        with self.beat(
            "Covariance",
            f"""Two: the covariance matrix, {d} by {d}.
            Blue means that two columns rise together; red, that one falls as the other rises."""
            + " This is only its corner." * (excerpt.columns < self.recipe.train.d),
        ):
            self.play(
                self.values.to(points=diagonal, run_time=1.8),
                sigma.plot(0, 1.8),
                hide(self.stages[-1][0]),
                self.stepper.advance("Covariance"),
            )
            self.play(grow(sigma.matrix, run_time=1.5), hide(self.values), show(sigma.planes[0]))
            self.play(show(sigma.cursor, sigma.entries[0]))
            self.wait(1.8)
            self.play(sigma.move_on(2))

    def find_eigenpairs(self) -> None:
        m, total = self.excerpt.components, len(self.pca.eigenvalues)
        self.eigen = eigen = EigenDisplay(self.pca, m, self.excerpt.columns, self.grid, SIDE)
        label = "eigenvectors" if m == total else f"top {m} of {count(total)} eigenvectors"
        self.vectors_name = Text(
            label, (self.grid.left, self.grid.top + 0.22), "muted", SMALL, "left"
        )
        self.largest = Readout(
            "largest $lambda$:",
            self.pca.eigenvalues[0],
            (SIDE.left, HEADING),
            "e",
            SMALL,
            significant,
        )
        place = Number(0)
        self.pointer = eigen.pair(place)
        with self.beat(
            "Eigenpairs",
            """Three: find its eigenvectors. Each gives a weight to every column,
            and its eigenvalue is the variance along it.""",
        ):
            sigma = self.sigma
            pair = sigma.planes[1], sigma.scatter, sigma.cursor, sigma.entries[1]
            self.play(hide(*pair, run_time=0.7), self.stepper.advance("Eigenpairs"))
            self.play(
                hide(sigma.matrix, run_time=1.5),
                grow(eigen.vectors, self.vectors_name, run_time=3),
                show(eigen.frames, run_time=2),
            )
            self.play(show(eigen.scree), eigen.rise(2))
            self.play(show(*self.pointer, run_time=0.3), place.go(m - 1, 2.5))
            self.play(grow(self.largest))

    def sort(self) -> None:
        self.symbols = [
            Text("$lambda$", (-6.6, BARS.centre[1]), size=LARGE),
            Text("$bold(e)$", (-6.6, STRIPS.centre[1]), size=LARGE),
        ]
        with self.beat("Sort", "Four: sort the pairs, with the largest eigenvalue first."):
            labels = *self.names, self.vectors_name, self.largest, *self.pointer
            low = self.grid._replace(bottom=STRIPS.bottom, top=STRIPS.top)
            self.play(
                self.stepper.advance("Sort"),
                hide(*labels, run_time=0.3),
                self.eigen.move(SIDE._replace(bottom=BARS.bottom), low, 1),
            )
            self.play(self.eigen.move(BARS._replace(top=self.ceiling), STRIPS, 1.3))
            self.play(self.eigen.sort(3.4), show(*self.symbols))

    def choose_k(self) -> None:
        k, share, eigen = self.recipe.k, self.recipe.share, self.eigen
        self.kept = eigen.first_stairs(k)
        self.w = Tiles(eigen.weights[:k], lambda: eigen.centres()[:k], eigen.size, "data")
        self.level = Lines(eigen.scree, (1, 0), "e", through=(0, share), dashed=True)
        target = next((target for target in TARGETS if self.pca.components_for(target) > k), None)
        held = percent(share, 2, below=target)
        self.held = Readout(
            f"$k = {k}$ keeps", held, (SIDE.right, self.top_line), "e", BODY, str, "right"
        )
        words = (
            f"Five: stack the eigenvalues and choose k. With {k}, we keep {held} of the variance."
        )
        self.further: list[Live] = []
        if target:
            needed = self.pca.components_for(target)
            words += f" To reach {percent(target, 0)} would take {needed}."
            self.further = eigen.further(k, share, target, needed)
        with self.beat("Choose k", words):
            shares = eigen.bars.to(corners=bars(self.pca.ratios[: self.excerpt.components]))
            self.play(
                self.stepper.advance("Choose $k$"),
                shares,
                show(eigen.shares),
                hide(*self.symbols, run_time=0.4),
                eigen.move(
                    BARS._replace(bottom=-1.6, top=self.ceiling), STRIPS._replace(top=-2.15), 1
                ),
            )
            self.play(eigen.bars.to(corners=eigen.stairs, lag=0.6, run_time=2.5))
            self.play(
                grow(*self.kept, self.level, self.held, run_time=3.5 if target else 5, lag=0.4),
                show(self.w),
                eigen.vectors.to(opacity=0.25, run_time=2),
                eigen.frames.to(opacity=0.25, run_time=2),
            )
            if target:
                self.play(grow(*self.further, run_time=1.5, lag=0.3))

    def build_w(self) -> None:
        k, d, eigen = self.recipe.k, count(self.recipe.train.d), self.eigen
        self.table = table = WeightTable(self.recipe.W[: self.excerpt.columns, :2], self.grid)
        self.w.put(values=eigen.weights[: self.plotted], centres=eigen.centres()[: self.plotted])
        self.w_name = Text(f"$W$: {d} $times$ {k}", table.at(table.box.centre[0], FOOTING))
        words = f"Six: what we keep becomes W, with one eigenvector in each column: {d} by {k}."
        with self.beat("Build W", words + " We draw the first two." * (k > 2)):
            self.play(
                self.stepper.advance("Build $W$"), hide(eigen.vectors, eigen.frames, *self.further)
            )
            self.play(eigen.scree.to(box=SIDE._replace(left=0.6, top=self.ceiling), run_time=1.2))
            self.play(
                self.w.to(centres=table.centres, size=table.cell, opacity=0.55, run_time=1.6),
            )
            self.play(show(*self.names), grow(*table.parts, self.w_name, run_time=3, lag=0.05))

    def project_one_row(self) -> None:
        excerpt, table, eigen = self.excerpt, self.table, self.eigen
        self.paths, self.steps = excerpt.running_scores(excerpt.rows), Number(0)
        path, names = self.paths[0], ("PC1", "PC2" * (self.plotted - 1))
        indent = 1.35 if self.recipe.standardize else 2.1
        box = Box(table.box.right + indent + 1, -1.95, 6.85, self.ceiling)
        middle, (across, up) = (path.max(axis=0) + path.min(axis=0)) / 2, np.ptp(path, axis=0)
        scale = max(0.58 * across / box.width, 0.68 * up / box.height)
        reach = max(scale * min(box.width, box.height), 0.1 * np.abs(self.paths).max()) or 1
        self.plane = Plane(box, reach, middle, names)
        form = number if self.recipe.standardize else partial(significant, digits=3)
        self.row = [
            Readout("", value, (NAMES_END + indent - 0.2, y), "data", SMALL, form, "right")
            for value, y in zip(self.prepared[0], self.cells[:, 0, 1], strict=True)
        ]
        self.row_name = Text(
            "$data(bold(x))$", (NAMES_END + indent - 0.5, self.grid.top + 0.24), size=SMALL
        )

        def strides() -> Array:
            done = np.clip(self.steps() - np.arange(len(path) - 1), 0, 1)
            return path[:-1] + done[:, None] * np.diff(path, axis=0)

        def product() -> str:
            line = int(table.line())
            weights = vector(self.recipe.W[line, :2], table.decimals)
            return f"{form(self.prepared[0, line])} × {weights}"

        self.route = Arrows(self.plane, strides, "e", 6, path[:-1])
        self.stride = Readout("", product, (6.85, FOOTING), "e", 52, str, "right")
        self.stride.put(opacity=lambda: float(self.steps() <= excerpt.columns))
        self.walker = Dots(self.plane, lambda: walked(path, self.steps()), "ink", 10, layer=5)
        self.sums = [
            Readout(
                f"$z_{j + 1} =$",
                partial(self.sum_so_far, j),
                (1.3 + 2.85 * j, self.top_line),
                colour,
                BODY if self.recipe.standardize else SMALL,
                form,
            )
            for j, colour in enumerate(PCS[: self.plotted])
        ]
        table.line.put(number=lambda: min(int(self.steps()), excerpt.columns - 1))
        words = f"""Seven: multiply one {self.noun} by W. Each value, times its weights, is a step,
            and the steps add up to its new coordinates."""
        rest = " The last step is all the other columns." * (excerpt.columns < self.recipe.train.d)
        with self.beat("Project one row", words + rest):
            scree = eigen.scree, eigen.shares, eigen.bars, self.level, self.held, *self.kept
            self.play(
                hide(*scree),
                self.stepper.advance("$bold(x)' = bold(x) W$"),
                table.indent.go(indent),
            )
            self.play(show(self.plane, self.row_name, *self.row, self.walker, *self.sums))
            self.add(self.route)
            self.walk(8, table.band, self.stride)

    def walk(self, run_time: float, *entering: Live) -> None:
        """Go down the drawn columns. Any others follow as one step, with time to see it."""
        drawn, last = self.excerpt.columns, self.paths.shape[1] - 1
        self.play(
            show(*entering, run_time=0.4),
            self.steps.go(drawn, run_time - 2 * (last - drawn), steady=True),
        )
        if last > drawn:
            self.play(self.steps.go(last, 2.5))

    def sum_so_far(self, component: int) -> float:
        return walked(self.paths[0], self.steps())[component]

    def project_all_rows(self) -> None:
        excerpt, recipe = self.excerpt, self.recipe
        self.held_out = padded(recipe.test_scores[excerpt.picks[-1] if recipe.test else []])
        box = Box(-0.2, -2.15, 6.85, 3.0 if self.notes else 3.8)
        across, up = np.abs(np.r_[self.paths.reshape(-1, 2), self.held_out]).max(axis=0)
        reach = 1.12 * max(up, across * box.height / box.width) or 1
        self.scores = Crowd(
            self.plane,
            lambda: walked(self.paths, self.steps()),
            excerpt.codes[0],
            excerpt.palette,
            radius=9,
        )
        words = f"Do the same for all {count(recipe.train.n)} {self.noun}s."
        words += " The colours show the labels, which PCA never saw." * bool(excerpt.classes)
        with self.beat("Project them all", words, poster=True):
            one = self.route, self.stride, self.walker, self.row_name, self.w_name, self.table.band
            self.play(hide(*one, *self.sums, *self.row, run_time=0.5))
            self.play(
                self.table.indent.go(0, 1.2), self.plane.zoom(reach, 1.2, box=box, centre=(0, 0))
            )
            self.steps.put(number=0)
            self.add(self.scores)
            self.walk(5, self.table.band, self.legend)
            self.play(hide(self.table.band, run_time=0.4))

    def caption(self, words: str, colour: str) -> Text:
        box = Box(*self.plane.value("box"))
        return Text(words, (box.right - 0.12, box.top - 0.3), colour, SMALL, "right")

    def project_test_rows(self) -> None:
        self.testing: list[Live] = []
        if not self.recipe.test:
            return
        codes, palette = self.excerpt.codes[1], self.excerpt.palette
        self.tested = Crowd(self.plane, 0 * self.held_out, codes, palette, radius=12)
        self.testing = [self.tested, self.caption(f"bold: test {self.noun}s", "ink")]
        with self.beat(
            "The test rows",
            f"The test {self.noun}s reuse the training mean, scale and W. Nothing is fitted again.",
        ):
            self.play(self.scores.to(opacity=0.3), grow(self.testing[1]))
            self.play(self.tested.to(points=self.held_out, lag=0.7, run_time=4))

    def draw_the_biplot(self) -> None:
        loadings = padded(self.recipe.loadings[: self.excerpt.columns])
        box = Box(-6.4, -2.65, 6.8, 3.75 - 0.35 * len(self.notes))
        self.biplot = biplot = Biplot(self.plane, self.paths[:, -1], loadings, self.names, box)
        with self.beat(
            "The biplot",
            """Dots are scores, one for each row. Arrows are loadings, one for each column:
            its weights times the square roots of the eigenvalues.""",
        ):
            table = self.w, *self.table.parts, *self.stepper.parts(), self.legend, *self.names
            self.play(hide(*self.testing, *table, run_time=0.6), self.scores.to(opacity=1))
            self.play(self.plane.zoom(biplot.reach, 1.6, box=box, centre=biplot.centre))
            biplot.arrange()
            self.play(grow(biplot.arrows, biplot.scale, run_time=2), self.scores.to(opacity=0.45))
            self.add(*biplot.backings)
            self.play(grow(biplot.leaders, run_time=1.5), show(*self.names, run_time=3, lag=0.3))

"""The base of scenes about a 2D cloud, ours or a lecturer's."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from pca_math import Array, Cloud, datasets
from pca_math.formatting import count
from scenes.parts.explainer import Explainer
from scenes.parts.frame import LEFT_PANEL, Box
from scenes.parts.live import grow, show
from scenes.parts.pace import reading_seconds
from scenes.parts.plane import Plane
from scenes.parts.shapes import Dots

_LONGEST_NAME = 30


def without_rounding(covariance: Array) -> Array:
    """With zero for a covariance that is only rounding error, as that of a regular grid is."""
    spreads = np.sqrt(np.diag(covariance))
    return np.where(np.abs(covariance) > 1e-13 * np.outer(spreads, spreads), covariance, 0.0)


class CloudExplainer(Explainer):
    """Subclasses also set `takes = "cloud"`, and derive every number and sentence from `cloud`."""

    def setup(self) -> None:
        self.cloud: Cloud = self.data or self.own_cloud()

    def own_cloud(self) -> Cloud:
        return datasets.running_cloud()

    def lay_out_cloud(self, box: Box = LEFT_PANEL) -> None:
        """Make `plane` and `dots` for the centred cloud, labelled if it is drawn as a sample."""
        cloud = self.cloud
        note = f"{len(cloud.shown)} of {count(cloud.n)} shown" if self._is_sample() else ""
        backed = self.data is not None  # A lecturer's first component may run through the names.
        self.plane = Plane(box, 1.08 * cloud.radius, names=cloud.names, note=note, backed=backed)
        self.dots = Dots(self.plane, cloud.shown, radius=7.5 if cloud.n <= 150 else 4.5)

    def open_on_cloud(self, question: str = "") -> None:
        """A first beat: the centred cloud appears on the left, with a word on the data."""
        self.lay_out_cloud()
        with self.opening(question):
            self.play(show(self.plane), grow(self.dots, run_time=4.5))

    @contextmanager
    def opening(self, question: str) -> Iterator[None]:
        """As `open_on_cloud`, but the scene brings the points on and acts out its question."""
        narration = f"Here are {count(self.cloud.n)} points, centred on their mean. {question}"
        with self.beat("The cloud", narration):
            yield
        self.describe_data()

    def describe_data(self) -> None:
        """For a lecturer's data, a beat that names the columns and owns up to any changes."""
        if self.data is None:
            return
        across, up = self.column_names()
        words = f"Across is {across}, and up is {up}."
        if self.cloud.standardised:
            words += """ Their spreads differ so much that both were standardised,
                which puts the first component on a diagonal."""
        if self._is_sample():
            words += f" We compute on every point, and draw a sample of {len(self.cloud.shown)}."
        with self.beat("Your data", words):
            radius, half = self.dots.value("radius"), reading_seconds(" ".join(words.split())) / 2
            self.play(self.dots.to(radius=1.5 * radius, run_time=half))
            self.play(self.dots.to(radius=radius, run_time=half))

    def column_names(self) -> list[str]:
        """The columns' names as plain words for narration, cut short if they are very long."""
        return [
            name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"
            for name in self.cloud.names
        ]

    def _is_sample(self) -> bool:
        return len(self.cloud.shown) < self.cloud.n

"""A row of step numbers along the top of the frame, with the name of the present step."""

from manim import Animation

from scenes.parts.frame import SMALL
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, show, swap, together
from scenes.parts.shapes import Dots
from scenes.parts.text import Text

LEFT, HEIGHT, PITCH = -6.65, 3.55, 0.5


class Stepper:
    def __init__(self, steps: int) -> None:
        places = [(LEFT + PITCH * step, HEIGHT) for step in range(steps)]
        self.numerals = [Text(str(i + 1), at, "muted", SMALL) for i, at in enumerate(places)]
        self.disc = Dots(SCREEN, places[0], "ink", 31)
        self.name = Text("", (LEFT + PITCH * steps, HEIGHT), align="left")
        self.done = 0

    def parts(self) -> list[Live]:
        return [*self.numerals, self.disc, self.name]

    def advance(self, name: str) -> Animation:
        """Move on to the next step, or to the first."""
        old, self.name = self.name, Text(name, self.name.value("at"), align="left")
        numeral = self.numerals[self.done]
        moves = [swap(old, self.name), numeral.to(colour="background")]
        if self.done:
            moves += [self.numerals[self.done - 1].to(colour="ink")]
            moves += [self.disc.to(points=numeral.value("at"))]
        else:
            moves += [show(self.disc, *self.numerals[1:])]
        self.done += 1
        return together(*moves)

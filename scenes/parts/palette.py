"""The one palette of videos, formulas, figures, widgets and prose. No Manim here.

Each quantity keeps its hue in both themes. The colours stay apart under simulated protanopia,
deuteranopia and tritanopia, and those of quantities are readable as text on the background.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    """Hex colours by role. `sigma_e` is also f and its gradient; `classes` colours labels."""

    name: str
    background: str
    ink: str
    muted: str
    grid: str
    data: str
    e: str
    sigma_e: str
    pc1: str
    pc2: str
    residual: str
    classes: tuple[str, ...]


QUANTITIES = ("data", "e", "sigma_e", "pc1", "pc2", "residual")
POSITIVE, NEGATIVE = 1, 6  # the class colours of the two signs, which are not quantities

DARK = Theme(
    name="dark",
    background="#0E1117",
    ink="#F0F2F5",
    muted="#9AA4B2",
    grid="#27303F",
    data="#62B6F5",
    e="#FFE052",
    sigma_e="#F18939",
    pc1="#5CF7CA",
    pc2="#C468BB",
    residual="#F05469",
    classes=(
        *("#5CB6F8", "#E98322", "#00E0B2", "#C771C8", "#FFE451"),
        *("#D73E4E", "#856EFB", "#EAEDED", "#9DC952", "#AC8B74"),
    ),
)
LIGHT = Theme(
    name="light",
    background="#FFFFFF",
    ink="#171B22",
    muted="#586170",
    grid="#DCE1E8",
    data="#1E69CB",
    e="#946D00",
    sigma_e="#9A2200",
    pc1="#007663",
    pc2="#7C209B",
    residual="#C80046",
    classes=(
        *("#1953A6", "#B54804", "#077E5A", "#A456D7", "#B39100"),
        *("#C30449", "#281E7F", "#28262A", "#359CCB", "#653916"),
    ),
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}

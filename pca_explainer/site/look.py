"""The generated part of the course's look: colours from the palette, and fonts."""

from dataclasses import fields

from pca_explainer.site.fonts import font_css
from scenes.parts.palette import THEMES, Theme


def look_css(formula_text: str = "") -> str:
    """The fonts and the `--pca-*` colours on which docs/assets/*.css rely.

    An element is dark on screen when it has `data-md-color-scheme="slate"`. Print is always light.
    """
    return (
        f":root{{{_variables(THEMES['light'])}}}\n"
        f'@media screen{{[data-md-color-scheme="slate"]{{{_variables(THEMES["dark"])}}}}}\n'
        f":root{{--pca-film:{THEMES['dark'].background};--pca-film-ink:{THEMES['dark'].ink}}}\n"
        + font_css(formula_text)
    )


def favicon() -> str:
    """A cloud and its first component, as SVG."""
    dark = THEMES["dark"]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 24 24">'
        f'<circle r="12" fill="{dark.background}"/><g transform="rotate(-45)">'
        f'<ellipse rx="10" ry="5" fill="{dark.data}" opacity=".5"/>'
        f'<path d="M-8 0H8" stroke="{dark.pc1}" stroke-width="2.4" stroke-linecap="round"/>'
        "</g></svg>"
    )


def _variables(theme: Theme) -> str:
    colours = {field.name: getattr(theme, field.name) for field in fields(theme)}
    colours |= {f"class_{n}": colour for n, colour in enumerate(theme.classes)}
    return "".join(
        f"--pca-{role.replace('_', '-')}:{colour};"
        for role, colour in colours.items()
        if str(colour).startswith("#")
    )

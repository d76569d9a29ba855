"""How closely a painted shade can match its value: to half a level."""

from scenes.parts.pixels import LEVELS

SHADE = 0.501 / LEVELS

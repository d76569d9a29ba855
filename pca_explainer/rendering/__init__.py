"""From scenes to cached films. Only `worker`, `stage` and what they use import Manim."""

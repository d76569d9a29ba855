"""From scenes to cached films. Manim is imported only where a scene is run."""

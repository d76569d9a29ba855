"""The Manim scenes, one to a file. Importing this package does not import Manim."""

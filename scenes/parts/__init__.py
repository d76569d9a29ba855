"""What the scenes share. Modules are imported one by one, as some work without Manim."""

"""The list of scenes, read from their source so that Manim is not imported."""

import ast
import difflib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import scenes
from pca_explainer.errors import UserError


@dataclass(frozen=True)
class SceneEntry:
    """A scene, as its class declares it. `takes` is "cloud", "recipe" or None."""

    name: str
    title: str
    file: Path
    class_name: str
    order: float
    takes: str | None = None


def read_scene(file: Path) -> SceneEntry:
    """The scene in a file: the class that sets `title` and `order` to literals."""
    for node in ast.parse(file.read_bytes(), file).body:
        if isinstance(node, ast.ClassDef):
            declared = {
                ast.unparse(line.targets[0]): ast.literal_eval(line.value)
                for line in node.body
                if isinstance(line, ast.Assign) and isinstance(line.value, ast.Constant)
            }
            if {"title", "order"} <= declared.keys():
                name = file.stem.replace("_", "-")
                title, order = declared["title"], declared["order"]
                return SceneEntry(name, title, file, node.name, order, declared.get("takes"))
    raise UserError(f"{file} has no scene class with a title and an order")


def all_scenes() -> list[SceneEntry]:
    """Every scene, in the order of the course."""
    files = Path(scenes.__file__).parent.glob("[!_.]*.py")
    return sorted(map(read_scene, files), key=lambda scene: scene.order)


def find_scenes(names: Sequence[str]) -> list[SceneEntry]:
    """The scenes with these names, in the order given."""
    known = {scene.name: scene for scene in all_scenes()}
    for name in names:
        if name not in known:
            close = [other for other in known if name.lower() in other]
            close += difflib.get_close_matches(name.lower(), known, n=1, cutoff=0.5)
            hint = f"did you mean {close[0]}?" if close else "`pca-explainer list` names them all"
            raise UserError(f"there is no scene {name!r}; {hint}")
    return [known[name] for name in names]

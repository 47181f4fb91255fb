"""The scenes that are open, from the screen at the bottom to the dialog on top."""

from thousand.ui.shell.scene import Dialog, Scene
from thousand.ui.widgets.pointer import Pointer


class Stack:
    def __init__(self) -> None:
        self.pointer = Pointer()
        self.running = True
        self._scenes: list[Scene] = []

    @property
    def scenes(self) -> list[Scene]:
        return [scene for scene in self._scenes if not (isinstance(scene, Dialog) and scene.closed)]

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def screen(self) -> Scene:
        """The scene beneath whatever dialogs are open."""
        return next(scene for scene in reversed(self._scenes) if not isinstance(scene, Dialog))

    def push(self, scene: Scene) -> None:
        scene.controls.pointer = self.pointer
        self._scenes = [*self.scenes, scene]

    def swap(self, scene: Scene) -> None:
        """Replace the scene on top with this one, which keeps its focus."""
        scene.controls = self.top.controls
        self._scenes = [*self.scenes[:-1], scene]

    def pop(self) -> None:
        self._scenes = self.scenes[:-1]

    def leave_screen(self) -> None:
        """Close the topmost screen with its dialogs, and go back to what it was opened from."""
        self._scenes = self._scenes[: self._scenes.index(self.screen)]

    def replace_all(self, scene: Scene) -> None:
        """Leave every open scene for this one."""
        self._scenes = []
        self.push(scene)

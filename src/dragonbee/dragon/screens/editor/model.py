"""What the editor's widgets bind to."""

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.dragon.layouts.editor.editing import Editing
from dragonbee.dragon.layouts.editor.verdict import Verdict


class EditorModel(DOMNode):
    verdict: var[Verdict | None] = var(None, init=False)
    """None until the solver has answered for the draft as it stands."""
    message = var("", init=False)
    """The answer to the latest input."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing

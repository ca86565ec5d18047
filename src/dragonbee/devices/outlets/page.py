"""The canvas in our own page. Patches go among the text, as a private OSC code, so the two keep in step."""

from base64 import b64encode

from dragonbee.devices.outlets.frame import Cells, Frame, boxes, png

OSC = 7799
"""Also in web/page/pictures.js."""


class PageCanvas:
    def draw(self, frame: Frame, changed: Cells) -> str:
        patches = []
        for box in boxes(changed):
            image = frame.cut_out(box)
            patches.append(f"{','.join(map(str, box))},{b64encode(png(image)).decode() if image else ''}")
        return f"\x1b]{OSC};{';'.join(patches)}\x1b\\"

    def clear(self) -> str:
        return f"\x1b]{OSC};\x1b\\"

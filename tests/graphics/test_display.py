from random import Random

import pytest
from PIL import Image, ImageChops

from dragonbee.devices.outlets import sixel
from dragonbee.devices.outlets.display import Display
from dragonbee.devices.outlets.frame import Placed
from dragonbee.devices.outlets.registers import Registers
from dragonbee.devices.terminal.tmux import Pane, Tmux, Viewer
from dragonbee.drawing.canvas import PICTURED, Box
from dragonbee.drawing.picture import Picture, Sprite, Stamp
from dragonbee.drawing.themes.colour import Colour
from tests.support.looks import look_of
from tests.support.pixels import CELL, PixelScreen, from_sixel

SIZE = (30, 12)
BOX = Box(2, 1, 25, 10)
LEVELS = (0, 51, 102, 153, 204, 255)


def sprite(chance):
    colour = (*chance.choices(LEVELS, k=3), 255)
    stamp = Stamp(Image.new("RGBA", (chance.randint(1, 60), chance.randint(1, 60)), colour))
    return Sprite(chance.randint(-20, 250), chance.randint(-20, 200), stamp)


def pane_in_kitty(number=0):
    pane = Pane({"TMUX_PANE": f"%{number}"}, "")
    pane.seen = Tmux("3.5a", (Viewer("kitty(0.41.1)", CELL),))
    return pane


def worst_error(one, other):
    return max(
        high for _, high in ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getextrema()
    )


def send(display, screen, rows, placed):
    for y, text in rows.items():
        for start, end in display.to_write(0, y, text, y == SIZE[1] - 1):
            screen.feed(f"\x1b[{y + 1};{start + 1}H{text[start:end].replace(PICTURED, ' ')}")
    codes = display.update(placed, SIZE)
    screen.feed(codes)
    return codes


def text_around(hole):
    def char(x, y):
        return PICTURED if BOX.holds(x, y) and not hole.holds(x, y) else "x"

    return {y: "".join(char(x, y) for x in range(SIZE[0])) for y in range(SIZE[1])}


@pytest.mark.parametrize("outlet", ["kitty", "tmux", "sixel", "page"])
def test_text_laid_out_for_a_window_that_has_since_shrunk_is_pictured_only_inside_it(outlet):
    display, screen, smaller = Display(outlet, CELL, pane_in_kitty()), PixelScreen(*SIZE), (12, 4)
    for y, text in text_around(Box(0, 0, 0, 0)).items():
        list(display.to_write(0, y, text, False))
    picture = Picture(BOX.width * CELL[0], BOX.height * CELL[1], Colour(0, 102, 51), ())
    screen.feed(display.update([Placed(BOX, picture)], smaller))
    assert screen.image().getbbox() == (BOX.x * CELL[0], BOX.y * CELL[1], 12 * CELL[0], 4 * CELL[1])


@pytest.mark.parametrize("outlet", ["kitty", "tmux", "sixel", "page"])
def test_patches_add_up_to_a_fresh_drawing_with_holes_wherever_there_is_text(outlet):
    chance, display, screen = Random(1), Display(outlet, CELL, pane_in_kitty()), PixelScreen(*SIZE)
    sprites = [sprite(chance) for _ in range(8)]
    for step in range(40):
        sprites[chance.randrange(8)] = sprite(chance)
        picture = Picture(BOX.width * CELL[0], BOX.height * CELL[1], Colour(0, 102, 51), tuple(sprites))
        if step % 3 == 0:
            hole = Box(*(chance.randrange(side) for side in SIZE * 2))
        send(display, screen, text_around(hole) if step % 3 != 1 else {}, [Placed(BOX, picture)])
        fresh = Image.new("RGBA", (SIZE[0] * CELL[0], SIZE[1] * CELL[1]))
        fresh.paste(picture.render(), (BOX.x * CELL[0], BOX.y * CELL[1]))
        left, top = hole.x * CELL[0], hole.y * CELL[1]
        fresh.paste(0, (left, top, left + hole.width * CELL[0], top + hole.height * CELL[1]))
        assert screen.image().getchannel("A") == fresh.getchannel("A"), step
        assert worst_error(screen.image(), fresh) <= (56 if outlet == "sixel" else 0), step
    screen.feed(display.clear())
    assert screen.image().getbbox() is None
    assert not screen.stored


def test_kitty_is_not_sent_again_what_it_has_and_never_holds_more_than_a_limit():
    chance, display, screen = Random(2), Display("kitty", CELL), PixelScreen(*SIZE)

    def show(*sprites):
        return send(
            display,
            screen,
            text_around(Box(0, 0, 0, 0)),
            [Placed(BOX, Picture(250, 200, Colour(0, 0, 0), sprites))],
        )

    flash = sprite(Random(5))._replace(x=33, y=44)
    assert "a=t" in show() and "a=t" in show(flash)
    assert "a=t" not in show() + show(flash)
    sent = ""
    for _ in range(60):
        sent += show(*(sprite(chance) for _ in range(8)))
        assert len(screen.stored) <= 400 + len(screen.placed)
    assert "d=I" in sent


def test_a_dimmed_picture_keeps_to_a_themes_own_colours():
    palette, display, screen = look_of("microbee-colour").palette, Display("page", CELL), PixelScreen(*SIZE)
    send(
        display,
        screen,
        text_around(Box(0, 0, 0, 0)),
        [Placed(BOX, Picture(250, 200, Colour(255, 255, 255), ()), palette)],
    )
    shown = screen.image().getpixel((100, 100))[:3]
    assert shown != (255, 255, 255) and shown in {colour[:3] for colour in palette.allowed}


def test_sixel_keeps_a_flat_table_as_it_is_and_the_rest_near():
    image = Image.new("RGB", (97, 61), (18, 74, 56))
    image.paste(Image.merge("RGB", [Image.radial_gradient("L").resize((40, 40))] * 3), (5, 5))
    decoded = from_sixel(sixel.encode(image, Registers())).convert("RGB")
    errors = ImageChops.difference(decoded, image)
    assert max(errors.getpixel((90, 50))) <= 3
    assert max(high for _, high in errors.getextrema()) <= 20


def test_sixel_takes_on_colours_that_its_kept_palette_lacks_and_any_size():
    chance, registers = Random(3), Registers()
    for _ in range(60):
        image = Image.new("RGB", (chance.randint(1, 130), chance.randint(1, 20)), (0, 102, 51))
        for _ in range(6):
            x, y = chance.randrange(image.width), chance.randrange(image.height)
            image.paste(
                tuple(chance.randbytes(3)), (x, y, x + chance.randint(1, 120), y + chance.randint(1, 9))
            )
        decoded = from_sixel(sixel.encode(image, registers))
        assert decoded.getextrema()[3] == (255, 255)
        assert worst_error(decoded, image) <= 60


def test_sixel_has_all_its_registers():
    image = Image.frombytes("RGB", (60, 60), Random(4).randbytes(3 * 60 * 60))
    registers = Registers()
    codes = [sixel.encode(image, registers) for _ in range(2)][-1]
    assert "#100;2" in codes and worst_error(from_sixel(codes), image) <= 80


def test_through_tmux_numbers_are_used_again_but_never_one_on_show_or_another_games():
    chance, screen, pane = Random(2), PixelScreen(*SIZE), pane_in_kitty(1)
    display, still = Display("tmux", CELL, pane), sprite(Random(5))._replace(x=3, y=4)
    for _ in range(40):
        noise = Stamp(
            Image.frombytes("RGB", (17, 20), chance.randbytes(1020)).convert("RGBA").resize((170, 200))
        )
        picture = Picture(250, 200, Colour(0, 0, 0), (still, Sprite(80, 0, noise)))
        send(display, screen, text_around(Box(0, 0, 0, 0)), [Placed(BOX, picture)])
    assert screen.image().crop((20, 20, 270, 220)).convert("RGB") == picture.render()
    assert len(screen.stored) == 1200
    other = Display("tmux", CELL, pane_in_kitty(2))
    send(other, screen, text_around(Box(0, 0, 0, 0)), [Placed(BOX, picture)])
    screen.feed(other.clear())
    assert len(screen.stored) == 1200
    pane.seen = Tmux("3.5a", (Viewer("XTerm(379)", CELL),))
    assert display.clear() == ""

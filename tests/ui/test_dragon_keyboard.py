import random

import pytest

from dragonbee.dragon.solver.solve import solve
from tests.support.app import playing
from tests.support.dragon import opening, row_of
from tests.support.terminal import Terminal


async def test_labels_win_a_game_in_two_keys_a_pair_and_stay_with_their_tiles():
    async with playing("dragon", "--deal", 1) as game:
        model = game.page.model
        await game.press("j")
        for pair in solve(model.board).moves:
            before = model.labels
            assert sorted(before) == sorted(model.board.free)
            await game.press(*(before[tile] for tile in pair))
            assert all(before.get(tile, label) == label for tile, label in model.labels.items())
        assert model.game.finished


async def test_backspace_backs_up_and_letters_are_no_commands_until_escape():
    async with playing(opening(row_of("b1 b2 b2 b1"))) as game:
        model = game.page.model
        await game.press(*"jabh")
        assert (model.board.count, model.game.hints) == (2, 0)
        await game.press("backspace", "escape", "h")
        assert (model.board.count, model.labels, model.game.hints) == (4, {}, 1)


async def test_cleared_help_comes_back_for_nothing_and_slips_cost_nothing():
    async with playing("dragon", "--deal", 1) as game:
        model = game.page.model
        await game.press("h")
        pair = model.hint
        await game.press("left", "h", "space")
        assert (model.hint, model.selected) == (pair, pair[0])
        await game.press("tab")
        assert model.board.matches(pair[0], model.cursor)
        await game.press(*"znwn")
        assert (model.game.penalty, model.game.coached) == (30, False)


async def test_an_arrow_is_undone_by_the_opposite_arrow():
    async with playing("dragon", "--deal", 1) as game:
        model, chance = game.page.model, random.Random(1)
        for _ in range(500):
            there, back = chance.sample(chance.choice([("left", "right"), ("up", "down")]), 2)
            start = model.cursor
            model.step(there)
            if model.cursor != start:
                model.step(back)
                assert model.cursor == start
                model.step(there)


@pytest.mark.slow
async def test_a_whole_game_by_labels_read_off_a_terminal():
    async with playing("dragon", "--deal", 1) as game:
        board, painter = game.page.model.board, game.page.board_widget.painter
        (left, top), keys = game.page.board_widget.corner, 1
    with Terminal("dragon", "--deal", "1") as terminal:
        terminal.wait_for("Tiles 144")
        terminal.send("j")
        terminal.wait_for("Leave labels")
        for pair in solve(board).moves:
            terminal.wait_for(f"Tiles {board.count} ")
            while terminal.read(0.02):
                pass
            for box in map(painter.box, pair):
                label = terminal.screen.buffer[top + box.y + box.height - 1][
                    left + box.x + box.width // 2
                ].data
                terminal.send(label)
                keys += len(label)
            board = board.without(*pair)
        terminal.wait_for_no("Leave labels")
    assert keys == 145

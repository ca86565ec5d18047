"""Ways through the tour's stages."""

from dragonbee.dragon.events import Take
from dragonbee.dragon.solver.solve import solve


def winning_line(board):
    verdict, line = solve(board)
    assert verdict == "solvable"
    return line


def losing_line(board):
    """A wrong first move, and then any moves until there are none."""
    line = [next(pair for pair in board.pairs if solve(board.without(*pair)).verdict == "unsolvable")]
    while (board := board.without(*line[-1])).pairs:
        line.append(board.pairs[0])
    return line


def play(session, line):
    return [event for pair in line for event in session.do(Take(*pair))]


def open_stage(app, number):
    app.play(app.player.deal("tour", number=number))


def lose_on_screen(app):
    page = app.page
    play(page.session, losing_line(page.model.board))
    page.handled()
    page.action_fire()


def win_on_screen(app):
    page = app.page
    for pair in winning_line(page.model.board):
        page.send(Take(*pair))


def win(session):
    return play(session, winning_line(session.board))

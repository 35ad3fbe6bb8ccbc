"""A program written against what release 1.1 added to 1.0. It must never need an edit."""

from core.engine import Budget, Phrase, all_games, format_game, parse_game, tr
from core.shell import Lesson, Mark
from qubic_qt.app import APP

for game in all_games():
    print(game.key, game.has_draws, len(game.symmetries()))

record = parse_game('[Termination "resignation"] [Result "O"] 111 343 112').record
winner, cause = record.ending
print(winner, cause, record.truncated(2).ending)
print(parse_game(format_game(record)).record.ending == record.ending)
print(record.game.analyst.solve(record.game.start, Budget(60).share(0.5)).winner)

print(tr("%n game", "%n games", 1), Phrase("%n win for {side}", "%n wins for {side}", 2, side="X"))

lesson = Lesson("mine", Phrase("Mine"), lambda rng: APP.lesson())
mark = Mark(Phrase("dot"), Phrase("A dot."), lambda painter, rect: None, lambda picture: True)
print(lesson.title, type(APP.course[0]) is type(lesson), type(APP.marks[0]) is type(mark))

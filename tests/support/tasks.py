"""Tasks for testing the thinking process."""

import sys
import time
from itertools import count as numbers


def echo(budget, game, value):
    yield value


def count(budget, game):
    for number in numbers():
        yield number
        time.sleep(0.01)
        budget.spend()


def modules(budget, game):
    yield list(sys.modules)

"""Gives inputs to the parsers: `micropython parsers.py CASES`, in a folder that it may write in.

It runs on any Python. Each line of CASES is a tuple: one of the jobs below, and its arguments.
"""

import json
import sys
from binascii import crc32

from catgames.config import settings
from catgames.core.match import Match
from catgames.core.records import recall, tally
from catgames.core.saves import Store
from catgames.core.text import read_lines, split_lines
from catgames.games import CATALOGUE, load
from catgames.games.wolle import carpet, carpet_check, carpet_drive

SETTINGS = "start seats deal pace games sound lights log lock screen stamp problems"
STORE_METHODS = ("has", "get", "put", "drop", "erase", "wipe", "flush")


def written(path, data):
    with open(path, "wb") as file:
        file.write(data)
    return path


def text_job(data):
    return split_lines(data)


def text_file_job(data, limit):
    return read_lines(written("case.txt", data), limit)


def settings_job(data):
    found = settings.read(written("settings.toml", data))
    values = [getattr(found, name) for name in SETTINGS.split()]
    return values, sorted(found.wiring.items()), sorted(found.lines.items())


def about(parsed):
    faults = [str(fault) for fault in carpet_check.faults(parsed)]
    return list(parsed.kinds), parsed.origin, parsed.timer, parsed.bonuses, faults


def carpet_job(lines):
    return about(carpet.Carpet(lines))


def carpet_file_job(data):
    return about(carpet.read(written("case.txt", data)))


def dial_job():
    return [choice[1:] for choice in carpet_drive.choices()]


def store_job(start, size, calls):
    nvm = bytearray(start + b"\xff" * (size - len(start)))
    store = Store(nvm)
    answers = []
    for method, arguments in calls:
        answer = attempt(getattr(store, method), arguments)
        answers.append(crc32(answer) if isinstance(answer, bytes) else answer)
    kept = [(key, crc32(store.get(key))) for key in range(256) if store.has(key)]
    return answers, kept, sorted(store.damaged), sorted(store.newer), store.dirty, crc32(nvm)


def old_save_job(data, number, moves):
    store = Store(bytearray(data))
    game = Match.unpack(load(CATALOGUE[number][0], "rules").Rules, store.get(number)).game
    for move in moves:
        game.play(move)
    scores = [game.score(seat) for seat in range(game.seats)]
    return game.winners(), scores, recall(store, number), tally(store, 0)


def attempt(function, arguments):
    """What it returns, or the words of its refusal. A UnicodeError is never a refusal."""
    try:
        return function(*arguments)
    except UnicodeError:
        return "UnicodeError"
    except ValueError as error:
        return "refused: " + str(error)


def answer(job, *arguments):
    """One line of JSON."""
    return json.dumps(attempt(globals()[job + "_job"], arguments))


if __name__ == "__main__":
    with open(sys.argv[1]) as cases:
        for case in cases:
            print(answer(*eval(case)))

"""Stands in for a screen reader. Debian's own Python runs it, inside a private D-Bus session."""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def until(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, heard
        GLib.MainContext.default().iteration(False) or time.sleep(0.05)
    return result


def cells():
    desktop = pyatspi.Registry.getDesktop(0)
    buttons = pyatspi.findAllDescendants(desktop, lambda node: node and ", " in node.name)
    return {button.name: button for button in buttons}


pyatspi.Registry.registerEventListener(
    lambda event: heard.append(str(event.any_data)), "object:announcement"
)
program, path, result, *presses = sys.argv[1:]
with subprocess.Popen([program, path], stdout=sys.stderr) as process:
    try:
        until(lambda: presses[0] in cells())
        names = list(cells())
        for name in presses:
            until(lambda name=name: cells().get(name)).queryAction().doAction(0)
        until(lambda: any(text.startswith(result) for text in heard))
    finally:
        process.terminate()
print(json.dumps({"names": names, "heard": heard}))

"""The screen reader of screen-reader.sh: it presses widgets by name, and listens."""

import re
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait_for(what, look):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := look():
                return found
        except GLib.Error:
            pass  # A widget went away in the middle of the look.
        time.sleep(0.05)
    sys.exit(f"FAILED: gave up waiting for {what}. Heard: {heard}")


def find(name, role="button"):
    """The first widget whose name starts with `name`."""

    def matches(node):
        return node.name.startswith(name) and node.getRoleName().endswith(role)

    def look():
        app.clearCache()
        found = pyatspi.findDescendant(app, matches)
        return found is not None and [found]

    return wait_for(name, look)[0]


def press(name, *patterns, role="button"):
    """Presses a control. Each pattern must then be announced exactly once."""
    heard.clear()
    # A control may be disabled until a background job has answered.
    wait_for(f"{name} to be enabled", lambda: find(name, role).getState().contains(pyatspi.STATE_SENSITIVE))
    find(name, role).queryAction().doAction(0)
    wait_for(patterns, lambda: all(re.search(pattern, " ".join(heard)) for pattern in patterns))
    quiet_at = time.monotonic() + 0.6
    wait_for("a pause", lambda: time.monotonic() > quiet_at)
    for pattern in patterns:
        if len(re.findall(pattern, " ".join(heard))) != 1:
            sys.exit(f"FAILED: after {name}, {pattern} was not said once: {heard}")
    print(f"  {name}: {' '.join(heard)}")


pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
[app] = wait_for("the program", lambda: [app for app in pyatspi.Registry.getDesktop(0) if app.name == "parlour"])
find("Parlour", "frame")

press("Analysis", role="check box")
find("Graph of the chance to win", "image")
press("Borg 1:", r"Fighter.* hits Borg 1 for \d+")
press("Borg 2:", r"Magician.* hits Borg 2 for \d+")
press("Borg 2:", r"Healer.* hits Borg 2", r"The Borg land 10 hits for \d+", r"Round 2: 10 Borg left, Fighter \d+")
press("Undo", r"Round 1: 10 Borg left, Fighter 100")
press("Computer")
press("Make one move", r"The Borg land", role="menu item")
press("Missions", "Missions")
find("Missions", "dialog")
press("Play First contact", "Opened: First contact")
press("Hint", "Hint: ")
press("Computer")
press("Play to the end", r"Borg 1 dies", "The heroes win", "stars", role="menu item")
print("ok: the battle is announced")

press("Coop", "Baba Yaga's coop")
press("The six tests")
press("1.  abc", "Thief 1 touches chicken a", "Thief 2 touches chicken g", "Thief 1 wins in round 2")
press("Play a thief", "Your turn")
press("Chicken d", r"You touched d and (?:stole her|got pecked)\. (?:No|One|Both) neighbours? (?:is|are) good", "Computer touched")
print("ok: the coop is announced")

press("Pegs", "Peg solitaire", "Can be won")
find("Card 4: English", "panel")
press("Board 4 D2 peg", "D2 in hand, for D4", "Board 4, English")
find("Board 4 D2 peg, in hand")
press("Board 4 D4 empty", "D2-D4, 31 pegs left")
press("Undo", "Undid D2-D4, 32 pegs left")
press("Computer")
press("Make one move", r"\w+-\w+, 31 pegs left", role="menu item")
press("Home", "All three games")
press("Learn to play", "The jump")
print("ok: the pegs are announced")

press("Home")
press("Pegs")
press("Editor")
press("Empty", "0 pegs")
press("Reverse")
press("Draft D4", "1 peg")
press("Draft B4", "2 pegs")
press("Add to My problems", "Kept in Puzzles")
press("Back to the table")
press("Puzzles")
press("Menu of My board")
press("Delete", "Deleted: My board", role="")
press("Take back", "The library, at My problems")
find("Menu of My board")
print("ok: a problem is composed and kept")

press("This set")
press("Print…", "Print", role="")
find("Print", "dialog")
press("Cancel")
press("Home")
press("Train", r"Leave one peg on \w+")
press("Show me", r"\w+-\w+, 1 peg left")
press("Next puzzle", "Only one jump")
press("All puzzles")
press("Progress", "Progress", role="")
press("Start afresh…", "go to a dated file")
press("Cancel")
print("ok: printing, training and progress are announced")

press("Home")
press("Set out", "An expedition")
press("Set out at rank 1", "fight 1 of 7: choose your way")
find("Fight 7: The hive, ahead", "image")
press("Hint", "Hint: take the")
press("Fight for", "Round 1: 4 Borg")
find("Rolls of the Fighter, round 1", "label")
press("Map", "The map")
press("Back to the fight")
press("Computer")
press("Play to the end", "The heroes win", "Fight 1 of 7 is won", "(?:Rest|Focus|Edge): ", role="menu item")
press("Go on", "fight 2 of 7: choose your way")
print("ok: the expedition is announced")

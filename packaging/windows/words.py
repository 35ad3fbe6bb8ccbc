"""The installer's own words, in each of the app's languages."""

from core.app.application import in_every_language
from core.engine import all_games, tr

NSIS_LANGUAGES = {
    "en": "English",  # The first is for every system whose language is not here.
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "ru": "Russian",
    "zh_CN": "SimpChinese",
}


def language_macros(version: str) -> list[str]:
    """Write the macros `Languages`, which defines each word, and `RemoveShortcuts`."""
    words = in_every_language(lambda: _words(version))
    lines = ["!macro Languages"]
    for code, language in NSIS_LANGUAGES.items():
        lines.append(f"!insertmacro MUI_LANGUAGE {language}")
        for name, text in words[code].items():
            lines.append(f'LangString {name} ${{LANG_{language.upper()}}} "{_escaped(text)}"')
    # The system's language may have changed since the shortcuts were made.
    titles = {each[f"{game.key}Name"] for each in words.values() for game in all_games()}
    removals = [f'Delete "$SMPROGRAMS\\{_escaped(title)}.lnk"' for title in sorted(titles)]
    return [*lines, "!macroend", "!macro RemoveShortcuts", *removals, "!macroend"]


def _words(version: str) -> dict[str, str]:
    words = {
        "Title": tr("Qubic and Fox and Geese"),
        "Version": tr("Version {version}", version=version),
        "Publisher": tr("The Qubic and Fox and Geese developers"),
        "Subtitle": tr("Two classic games, with a coach."),
        "WillInstall": tr(
            "Both games will be installed for you alone, and added to the Start menu.\n\n"
            "An earlier version is replaced. Your games and ratings are kept."
        ),
        "Ready": tr("Ready to play"),
        "InStartMenu": tr("Qubic and Fox and Geese are both in the Start menu."),
        "PlayNow": tr("Play Qubic now"),
        "WillRemove": tr("Both games will be removed. Your saved games and ratings are kept."),
        #: Retry is the button of Windows itself, so use its word.
        "StillOpen": tr("One of the games is still open. Close it, then press Retry."),
        "TooOld": tr("These games need 64-bit Windows 10 or later."),
        "RemovingEarlier": tr("Removing the earlier version"),
        "EarlierStays": tr("The earlier version could not be removed."),
    }
    for game in all_games():
        words[f"{game.key}Name"] = str(game.title)
        words[f"{game.key}File"] = tr("{game} game", game=game.title)
    return words


def _escaped(text: str) -> str:
    return text.replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\r$\\n")

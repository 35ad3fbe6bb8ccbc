"""The bundle's exported pages, in headless Chromium."""

import os
import shutil
import subprocess
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from core.app.open_game import ui_of
from core.engine import format_game
from tests.support import random_game
from tests.support.sharing import COMMENT, FAULTS, GAMES, NAME, pdf_pages

PHONE = {"width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": True}


@pytest.fixture(scope="module")
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    quiet = "gpu", "quic", "background-networking", "component-update", "sync"
    for flag in "headless", "no-first-run", *(f"disable-{name}" for name in quiet):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # It does not start as root otherwise.
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with webdriver.Chrome(options, service) as browser:
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", PHONE)
        yield browser


@pytest.fixture
def export(bundle, game, tmp_path):
    def run(text, name="game.html", *flags):
        (saved := tmp_path / "game.txt").write_text(text, encoding="utf-8")
        command = bundle / f"{game.key}-cli", "export", saved, tmp_path / name, *flags
        subprocess.run(command, check=True, env={"HOME": str(tmp_path)})
        return tmp_path / name

    return run


def part(browser, name):
    return browser.find_element(By.ID, name)


def board(browser):
    return Image.open(BytesIO(part(browser, "board").screenshot_as_png)).convert("RGB")


def distance(first, second):
    """Return by how much the most unlike pixels differ. Smoothing alone makes up to about 5."""
    return max(most for _, most in ImageChops.difference(first, second).getextrema())


def press(browser, *keys):
    ActionChains(browser).send_keys(*keys).perform()
    return part(browser, "title").text


def test_a_page_steps_through_its_game_on_a_phone(chromium, export, game):
    chromium.get(export(GAMES[game.key]).as_uri())
    assert NAME in chromium.title
    assert part(chromium, "title").text == "The start"
    assert part(chromium, "back").accessible_name == "Previous move"
    start, forward = board(chromium), part(chromium, "forward")
    assert forward.rect["y"] + forward.rect["height"] <= PHONE["height"]
    assert chromium.execute_script("return document.documentElement.scrollWidth") == PHONE["width"]
    forward.click()
    forward.click()
    assert part(chromium, "comment").text == COMMENT
    assert distance(board(chromium), start) > 100

    main = press(chromium, Keys.RIGHT, Keys.RIGHT)
    assert press(chromium, Keys.DOWN) != main
    assert part(chromium, "comment").text == "Another way"
    assert press(chromium, Keys.END).startswith("3. ")  # The variation's own end.
    assert press(chromium, Keys.LEFT, Keys.UP) == main
    press(chromium, Keys.END)
    assert "win" in part(chromium, "standing").text
    assert press(chromium, Keys.HOME) == "The start"
    chromium.execute_script("scrollTo(0, 0)")
    assert distance(board(chromium), start) < 20

    move = FAULTS[game.key].split()[-1]
    chromium.find_element(By.XPATH, f"//button[@data-step][contains(., '{move}')]").click()
    assert part(chromium, "title").text == f"{FAULTS[game.key]}: Blunder"
    assert len(part(chromium, "remark").text) > 20

    assert chromium.find_elements(By.CSS_SELECTOR, "img, h1 b") == []
    assert chromium.execute_script("return performance.getEntriesByType('resource')") == []
    assert chromium.get_log("browser") == []


def test_the_browser_draws_the_board_as_the_window_does(chromium, export, game):
    text = format_game(random_game(game, Random(5), 9))
    chromium.get(export(text, "game.html", "--no-coach").as_uri())
    width, height = ui_of(game).picture_size
    size = f"width: {width}px; height: {height}px; max-height: none; zoom: 0.8"
    chromium.execute_script(f"document.getElementById('board').style = '{size}'")
    press(chromium, Keys.END)
    picture = Image.open(export(text, "game.png")).convert("RGB")
    left, top = (440 - width) / 2, 20 + 2 * 28 + 8
    box = [round(2.5 * at) for at in (left, top, left + width, top + height)]
    small = (image.resize((40, 40), Image.BOX) for image in (board(chromium), picture.crop(box)))
    assert distance(*small) < 40


def test_a_long_game_stays_under_300_kb(export, game):
    longest = max(
        (random_game(game, Random(seed)) for seed in range(40)), key=lambda r: len(r.moves)
    )
    assert len(longest.moves) >= 40
    assert export(format_game(longest)).stat().st_size < 300_000


def test_the_bundle_writes_a_pdf(export, game):
    assert NAME in pdf_pages(export(GAMES[game.key], "game.pdf"))[0]


def test_a_resignation_is_named_and_a_line_after_it_is_reached(chromium, export, game):
    first, second, third = map(game.name_move, random_game(game, Random(1), 3).moves)
    tags = f'[Result "{game.sides[1]}"] [Termination "resignation"]'
    chromium.get(export(f"{tags} {first} {second} ({second} {third})").as_uri())
    assert second in press(chromium, Keys.END, Keys.END)
    assert part(chromium, "standing").text.endswith("Player 1 resigned.")
    assert third in press(chromium, Keys.RIGHT)

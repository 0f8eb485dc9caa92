"""Right answers: the cases, the levels of detail, and properties of random games."""

import copy
import json
import random

import pytest
from harness import CASES, SAMPLE, as_text, mineral


@pytest.mark.parametrize("name", CASES)
def test_case(server, name):
    assert server.simulate(CASES[name]["request"]).json == CASES[name]["reply"]


@pytest.mark.parametrize("name", sorted(set(CASES) - {"chosen-sides"}))
def test_case_as_judge_text(server, name):
    request, reply = CASES[name]["request"], CASES[name]["reply"]
    text, settle = as_text(request["grid"], request["throws"]), request.get("settle", False)
    query, flags = f"?settle={json.dumps(settle)}", ["--settle"] * settle
    final = "".join(row + "\n" for row in reply["grid"])
    assert server.solve(text, query).text == final
    assert server.solve(text, query + "&format=json").json == reply
    assert mineral("solve", *flags, stdin=text.encode()).stdout.decode() == final
    printed = mineral("solve", "--format=json", *flags, stdin=text.encode()).stdout
    assert json.loads(printed) == reply


def test_levels_of_detail(server):
    request, full = CASES["settle"]["request"], CASES["settle"]["reply"]

    def at(detail):
        return server.simulate({**request, "detail": detail}).json

    assert at("shapes") == full
    assert at("grid") == {key: full[key] for key in ("rows", "cols", "grid", "judge")}
    assert at("frames") == {**full, "events": [{**full["events"][0], "grid": full["grid"]}]}
    bare = copy.deepcopy(full)
    for fall in bare["settled"]:
        del fall["shape"]
    assert at("events") == bare
    text = as_text(request["grid"], request["throws"])
    assert server.solve(text, "?format=json&settle=true&detail=events").json == bare


def test_settle_with_nothing_to_do_and_no_throws(server):
    assert server.simulate({"grid": ["x"], "throws": [], "settle": True}).json == {
        "rows": 1, "cols": 1, "settled": [], "events": [], "grid": ["x"],
        "judge": {"valid_for": [], "violations": [{"rule": "size"}]}}


def test_violations_come_in_the_order_of_the_rules(server):
    grid = ["..x", "x..", "xx.", "x..", "x.."]
    throws = [5, {"height": 3, "from": "left"}] + [5] * 99
    assert server.simulate({"grid": grid, "throws": throws, "settle": True}).json["judge"] == {
        "valid_for": [],
        "violations": [{"rule": "size"}, {"rule": "floating_start"},
                       {"rule": "side_order", "throw": 2}, {"rule": "two_clusters", "throw": 2}]}


def cells_of(grid, top=0, left=0):
    return {(top + r, left + c)
            for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "x"}


def resting(cells, rows):
    found = todo = {cell for cell in cells if cell[0] == rows - 1}
    while todo:
        around = {near for r, c in todo
                  for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        todo = (around & cells) - found
        found = found | todo
    return found


def replay(cells, falls):
    for fall in falls:
        cells = cells - cells_of(fall["shape"], fall["row"], fall["col"])
    for fall in falls:
        cells = cells | cells_of(fall["shape"], fall["row"] + fall["distance"], fall["col"])
    return cells


@pytest.mark.parametrize("seed", range(40))
def test_properties(server, seed):
    def play(grid, throws):
        body = {"grid": grid, "throws": throws, "settle": True, "detail": "frames"}
        return server.simulate(body).json

    rng = random.Random(seed)
    rows, cols = rng.randint(1, 24), rng.choice([1, 2, 7, 9, 20, 65])
    density = rng.uniform(0.35, 0.75)
    grid = ["".join("x" if rng.random() < density else "." for _ in range(cols))
            for _ in range(rows)]
    throws = [{"height": rng.randint(1, rows), "from": rng.choice(["left", "right"])}
              for _ in range(15)]
    whole = play(grid, throws)

    cells, step = replay(cells_of(grid), whole["settled"]), {"grid": grid}
    for throw, event in zip(throws, whole["events"], strict=True):
        hit = {(event["hit"]["row"], event["hit"]["col"])} if event["hit"] else set()
        before, cells = cells, replay(cells - hit, event["falls"])
        assert cells == cells_of(event["grid"]), "replaying gives each frame"
        assert len(before) - len(cells) == len(hit), "a hit removes exactly one mineral"
        assert resting(cells, rows) == cells, "nothing floats"
        step = play(step["grid"], [throw])
        assert step["events"] == [{**event, "throw": 1}], "one throw per call is the same"
    assert cells == cells_of(whole["grid"])

    other = {"left": "right", "right": "left"}
    mirrored = play([row[::-1] for row in grid],
                    [{**throw, "from": other[throw["from"]]} for throw in throws])
    assert [row[::-1] for row in mirrored["grid"]] == whole["grid"]


CLEAN_JSON = json.dumps(SAMPLE["request"], indent=1)
CLEAN_TEXT = as_text(**SAMPLE["request"])
LINE_ENDS = "\r\n", "\r", " \t\n\n  ", " ", "\xa0\n", "\u3000\n"


@pytest.mark.parametrize("body", [
    "\ufeff" + CLEAN_JSON,
    CLEAN_JSON.replace("\n", "\r\n\r\n"),
    CLEAN_JSON.replace("x", "X"),
    CLEAN_JSON.replace('"..x...', '" \\t..x...\\u00a0 \\r'),
    CLEAN_JSON.replace("x", "\\u0078"),
    CLEAN_JSON.replace("3", "3.0"),
    CLEAN_JSON.replace("3", '{"from": " LEFT", "height": 3e0}'),
    CLEAN_JSON.replace("{", '{"detail": "Shapes", "settle": false,'),
])
def test_json_as_people_type_it(server, body):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert server.simulate(body, headers=headers).json == SAMPLE["reply"]


@pytest.mark.parametrize("body", [
    "\ufeff" + CLEAN_TEXT,
    "\n \n" + CLEAN_TEXT.rstrip(),
    CLEAN_TEXT.replace("x", "X"),
    CLEAN_TEXT.replace("3", "03.0"),
    *(CLEAN_TEXT.replace("\n", end) for end in LINE_ENDS),
])
def test_text_as_people_save_it(server, body):
    assert server.solve(body, "?format=JSON&").json == SAMPLE["reply"]


def test_a_chunked_body(server):
    assert server.simulate(bytes([byte]) for byte in CLEAN_JSON.encode()).json == SAMPLE["reply"]

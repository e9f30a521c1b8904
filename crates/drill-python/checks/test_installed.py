"""Checks of the installed package, which .ci/bindings runs.

RECORDED is the folder of what the native `drill` printed, and FIXTURES that of the exported schemas.
"""

import json
import os
import signal
import threading
import time
import unittest
from pathlib import Path

import jsonschema
import poker_drill

RECORDED = Path(os.environ["RECORDED"])
FIXTURES = Path(os.environ["FIXTURES"])
RIVER = {"board": "Kd9s6h3c2d", "oop": "AA,87s,87o:0.5", "ip": "QQ", "pot": 100, "stack": 100, "bets": "100"}
# It takes minutes, unless it is stopped.
LONG_FLOP = {"board": "Td9d6h", "oop": "22+,A2s+", "ip": "22+,A2s+", "pot": 50, "stack": 200, "target": 0.01}


def recorded(name):
    return [json.loads(line) for line in (RECORDED / f"{name}.jsonl").read_text().splitlines()]


def request_of(drill):
    facts = {field: drill["facts"][field] for field in ("difficulty", "dealing", "seed")}
    return {"topic": drill["scenario"]["topic"], **facts}


def validator(name):
    schema = json.loads((FIXTURES / f"{name}.schema.json").read_text())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


class SameAsRust(unittest.TestCase):
    def test_100_seeds_of_each_topic_difficulty_and_light_dealing(self):
        drills = recorded("drills")
        self.assertEqual(len(drills), 100 * 16 * 3 * 2)
        for drill in drills:
            self.assertEqual(json.dumps(poker_drill.deal(request_of(drill))), json.dumps(drill))

    def test_any_hand_drills(self):
        for drill in recorded("any-hand"):
            self.assertEqual(poker_drill.deal(request_of(drill)), drill)

    def test_equity_and_icm(self):
        self.assertEqual(poker_drill.equity(("AhKh", "QsQd", "7c6c")), recorded("equity")[0])
        self.assertEqual([poker_drill.icm([5000, 3000, 2000], [50, 30, 20])], recorded("icm"))

    def test_a_review(self):
        hands = RECORDED / "hands.phhs"
        review = poker_drill.review(hands, hands, text="nonsense", hero="tag:medium#1")
        self.assertTrue(review["verdicts"])
        self.assertEqual(review["verdicts"], recorded("verdicts"))
        self.assertEqual(len(review["skipped"]), 1)

    def test_a_river_has_its_closed_form_value(self):
        self.assertAlmostEqual(poker_drill.solve(**RIVER, target=0.05)["oop_ev"], 56.25, delta=0.1)


class Schemas(unittest.TestCase):
    def test_each_type_fits_its_schema(self):
        makers = {
            "request": request_of,
            "drill": lambda drill: drill,
            "training-scenario": lambda drill: drill["scenario"],
            "question": poker_drill.question,
            "solution": poker_drill.solution,
            "feedback": lambda drill: poker_drill.grade(drill, "A"),
            "ticket": poker_drill.ticket,
        }
        drills = [
            drill
            for path in FIXTURES.glob("*-*.json")
            if ".schema" not in path.name
            for drill in json.loads(path.read_text())
        ]
        self.assertGreaterEqual(len(drills), 16 * 3 * 3)
        for name, make in makers.items():
            schema = validator(name)
            self.assertFalse(schema.is_valid({"sead": 7}), name)
            for drill in drills:
                schema.validate(make(drill))


class Behaviour(unittest.TestCase):
    def test_bad_input_is_a_drill_error_that_names_its_cause(self):
        for call, message in [
            (lambda: poker_drill.deal(sead=7), "unknown field `sead`"),
            (lambda: poker_drill.deal(topic="bingo"), '^unknown topic "bingo"; choose from'),
            (lambda: poker_drill.deal(seed=2**64), "whole number from 0"),
            (lambda: poker_drill.deal(seed=float("nan")), "not plain data"),
            (lambda: poker_drill.deal("river"), "a request, which is an object"),
            (lambda: poker_drill.batch(-1), "^count"),
            (lambda: poker_drill.grade({}, "A"), "not a drill"),
            (lambda: poker_drill.solve(**RIVER, line="bet 7"), "bet"),
            (lambda: poker_drill.solve(**RIVER | {"pot": 0}), "pot"),
            (lambda: poker_drill.review("no/such/file"), "cannot read no/such/file"),
            (lambda: poker_drill.review(), "no hand"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(poker_drill.DrillError, message):
                call()

    def test_another_thread_runs_during_a_solve_and_its_signal_stops_it(self):
        threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
        # A shell starts a background job with SIGINT ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            poker_drill.solve(**LONG_FLOP)

    def test_another_thread_runs_during_other_work(self):
        worker = threading.Thread(target=lambda: poker_drill.equity(["AA", "KK"], samples=2_000_000))
        worker.start()
        turns = 0
        while worker.is_alive():
            time.sleep(0.001)
            turns += 1
        # A call that held the lock would allow a turn before it and one after.
        self.assertGreater(turns, 10)

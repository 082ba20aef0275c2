"""The users, games and files that requests are aimed at."""

import io
import json
import re
import shutil
import struct
import subprocess
import zipfile
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count
from pathlib import Path
from typing import Any

from service import PASSWORD, PROGRAM, Service, eventually

SEATS = 3
SMALL = {"planets": {"planets": 15}, "empire": {"area_per_nation": 120, "continent_size": 10}}
RULESETS = list(SMALL)
SCHEDULE = {
    "kind": "calendar",
    "time_zone": "Europe/Berlin",
    "time": "20:00",
    "run_when_ready": False,
}
LAST_TURN = 16


@dataclass(frozen=True)
class User:
    name: str
    token: str

    @property
    def address(self) -> str:
        return f"{self.name}@example.org"


def new_game(ruleset: str) -> dict[str, Any]:
    terms = {"name": "Trial", "schedule": SCHEDULE}
    return {"ruleset": ruleset, "seats": SEATS, "settings": SMALL[ruleset], **terms}


class Stage:
    def __init__(self, service: Service, folder: Path) -> None:
        self.service, self.folder, self.numbers = service, folder, count()
        self.root = self.log_in("admin")
        self.rival = self.new_user()
        self.actors = {"player": self.new_user(), "admin": self.new_user()}
        service.send("PUT", f"admin/users/{self.actors['admin'].name}/admin", self.root.token)

    def get(self, user: User, path: str) -> Any:
        return self.service.send("GET", path, user.token).json()

    def post(self, user: User, path: str, **body: Any) -> Any:
        answer = self.service.send("POST", path, user.token, body)
        return answer.content and answer.json()

    def put(self, user: User, path: str, **body: Any) -> None:
        self.service.send("PUT", path, user.token, body)

    def log_in(self, name: str) -> User:
        answer = self.service.send("POST", "tokens", body={"username": name, "password": PASSWORD})
        return User(name, answer.json()["token"])

    def new_name(self) -> str:
        return f"user-{next(self.numbers)}"

    def new_user(self) -> User:
        name = self.new_name()
        self.post(self.root, "users", username=name, password=PASSWORD)
        return self.log_in(name)

    def lobby(self, host: User, terms: dict[str, Any], *players: User) -> str:
        game = self.post(host, "games", **terms)["id"]
        for player in players:
            self.post(player, f"games/{game}/seats")
        return game

    def running(self, host: User, terms: dict[str, Any], *players: User) -> str:
        game = self.lobby(host, terms, *players)
        self.post(host, f"games/{game}/start")
        return game

    @cache
    def finished(self, ruleset: str) -> str:
        """A game that bots have played to LAST_TURN. In Planets, seat 1 has a battle in turn 2."""
        terms = new_game(ruleset)
        if ruleset == "planets":
            terms["settings"] = {"universe": self.universe_with_a_standoff()}
        game = self.running(self.root, terms, self.rival, self.actors["player"])
        path = f"games/{game}"
        self.post(self.rival, f"{path}/messages", text="Good luck")
        if ruleset == "planets":
            ships = self.get(self.rival, f"{path}/turns/1/seats/1/result")["ships"]
            kill = [{"id": ship["id"], "mission": "kill"} for ship in ships if ship["owner"] == 1]
            self.put(self.rival, f"{path}/turns/1/seats/1/orders", orders={"ships": kill})
        for turn in range(1, LAST_TURN):
            self.post(self.root, f"{path}/run", turn=turn)
            eventually(lambda: self.get(self.root, path)["turn"] > turn)
            if turn == 1:
                self.put(self.root, f"{path}/schedule", kind="manual")
                self.post(self.root, f"{path}/seats/1/replace")
                self.post(self.root, f"{path}/seats/2/replace")
        self.post(self.root, f"{path}/finish")
        return game

    @cache
    def practice(self, user: User, ruleset: str) -> str:
        """The finished game at its last turn, paused, with the user in seat 1."""
        game = self.post(user, f"games/{self.finished(ruleset)}/copies", turn=LAST_TURN, seat=1)[
            "id"
        ]
        self.post(user, f"games/{game}/pause")
        return game

    def master(self, name: str, *options: str) -> Path:
        path = self.folder / name
        command = [
            PROGRAM,
            "master",
            path,
            "--seed=1",
            f"--seats={SEATS}",
            "--planets=30",
            *options,
        ]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return path

    def universe_with_a_standoff(self) -> Any:
        universe = json.loads(self.master("universe.json").read_text())
        planet = next(planet for planet in universe["planets"] if not planet.get("homeworld"))
        for start in universe["starts"][:2]:
            place = {"x": planet["x"], "y": planet["y"]}
            start["ships"] = [{"hull": 1, "engine": 1, "beam": 1, "position": place}]
        return universe

    @cached_property
    def phost_zip(self) -> bytes:
        directory = self.master("phost", "--phost")
        return Path(shutil.make_archive(str(directory), "zip", directory)).read_bytes()

    def empty_turn_file(self, user: User, game: str) -> bytes:
        """The `player1.trn` that answers the game's last result with no commands."""
        path = f"games/{game}/turns/{LAST_TURN}/seats/1/classic-result"
        files = zipfile.ZipFile(io.BytesIO(self.service.send("GET", path, user.token).content))
        stamp = re.findall(rb"\d\d-\d\d-\d{6}:\d\d:\d\d", files.read("player1.rst"))[-1]
        header = struct.pack("<hI18s2xH", 1, 0, stamp, sum(stamp))
        return header + struct.pack("<I252x", sum(header) + 3 * sum(stamp) + 13)

"""Plays Planets on an Orrery server: it develops its planets and settles the nearest free ones."""

import argparse
import math
import os
import sys
import time
from http import HTTPStatus
from typing import TypeVar
from uuid import UUID

from orrery_client import AuthenticatedClient
from orrery_client.api.games import create_solo_game, read_game
from orrery_client.api.turns import read_result, read_setup, send_orders
from orrery_client.models import (
    Game,
    NewSoloGame,
    OwnPart,
    PlanetsCargo,
    PlanetsHull,
    PlanetsOrders,
    PlanetsPlanetGoals,
    PlanetsPlanetOrders,
    PlanetsPlanetView,
    PlanetsPoint,
    PlanetsResult,
    PlanetsSetup,
    PlanetsShipOrders,
    PlanetsShipView,
    PlanetsSite,
    PlanetsStructures,
    Problem,
    SendOrders,
)

T = TypeVar("T")

GOALS = PlanetsPlanetGoals(
    build=PlanetsStructures(factories=200, mines=150, defense=20),
    colonist_tax="growth",
    native_tax="safe",
)
FUEL_FOR_A_TRIP = 100
LARGE_COLONY_CLANS = 2000
LONGEST_PAUSE_SECONDS = 30


def expect(kind: type[T], answer: object) -> T:
    """Stops at any answer but the expected kind."""
    if isinstance(answer, kind):
        return answer
    sys.exit(answer.detail if isinstance(answer, Problem) else f"expected a {kind.__name__}")


def amount(known: object) -> int:
    """What the seat does not know is left out of its result."""
    return known if isinstance(known, int) else 0


def nearest(ship: PlanetsShipView, sites: list[PlanetsSite]) -> PlanetsSite | None:
    return min(sites, key=lambda site: math.dist((ship.x, ship.y), (site.x, site.y)), default=None)


def ferry(
    ship: PlanetsShipView, hull: PlanetsHull, home: PlanetsPlanetView, free: list[PlanetsSite]
) -> PlanetsShipOrders:
    """Takes clans from home to the nearest free planet, and comes back for more."""
    orders = PlanetsShipOrders(id=ship.id, warp=min(amount(ship.engine), 7))
    place, target, clans = (ship.x, ship.y), nearest(ship, free), amount(ship.clans)
    if place == (home.x, home.y) and amount(home.clans) > LARGE_COLONY_CLANS:
        fuel = min(FUEL_FOR_A_TRIP, hull.fuel) - amount(ship.fuel)
        fuel = max(0, min(fuel, amount(home.neutronium)))
        room = hull.cargo - clans - amount(ship.torpedoes) - amount(ship.fighters)
        orders.load = PlanetsCargo(clans=room, fuel=fuel)
        home.neutronium, clans = amount(home.neutronium) - fuel, clans + room
    if target and clans:
        free.remove(target)
        if place != (target.x, target.y):
            orders.waypoints = [PlanetsPoint(x=target.x, y=target.y)]
            return orders
        orders.unload = PlanetsCargo(clans=clans)
    orders.waypoints = [PlanetsPoint(x=home.x, y=home.y)]
    return orders


def plan(setup: PlanetsSetup, result: PlanetsResult) -> PlanetsOrders:
    planets = [planet for planet in result.planets if planet.owner == result.seat]
    if not planets:
        return PlanetsOrders()
    home = max(planets, key=lambda planet: amount(planet.clans))
    owned = {planet.id for planet in result.planets if planet.owner}
    free = [site for site in setup.planets if site.id not in owned]
    hulls = {hull.id: hull for hull in setup.ship_list.hulls}
    ships = [ship for ship in result.ships if ship.owner == result.seat]
    return PlanetsOrders(
        # Goals stand, and the server's governor works toward them each turn.
        planets=[PlanetsPlanetOrders(id=one.id, goals=GOALS) for one in planets if not one.goals],
        ships=[ferry(ship, hulls[ship.hull], home, free) for ship in ships],
    )


def next_turn(client: AuthenticatedClient, game_id: UUID, after: int) -> Game:
    """Waits until a later turn is open, or the game is over."""
    pause = 0.05
    while True:
        game = expect(Game, read_game.sync(game_id, client=client))
        if game.turn > after or game.status == "finished":
            return game
        time.sleep(pause)
        pause = min(1.5 * pause, LONGEST_PAUSE_SECONDS)


def play(client: AuthenticatedClient, game_id: UUID, turns: int) -> None:
    game = next_turn(client, game_id, after=0)
    seat = game.you.seat if isinstance(game.you, OwnPart) else sys.exit("join the game first")
    setup = expect(PlanetsSetup, read_setup.sync(game_id, client=client))
    for _ in range(turns):
        if game.status == "finished":
            break
        result = expect(PlanetsResult, read_result.sync(game_id, game.turn, seat, client=client))
        count = sum(planet.owner == seat for planet in result.planets)
        print(f"Turn {game.turn}, planets: {count}", flush=True)

        body = SendOrders(orders=plan(setup, result), ready=True)
        answer = send_orders.sync(game_id, game.turn, seat, client=client, body=body)
        # A 409 says that the turn ran meanwhile, with the standing orders.
        if isinstance(answer, Problem) and answer.status != HTTPStatus.CONFLICT:
            sys.exit(f"the orders were refused: {answer.to_dict()}")
        game = next_turn(client, game_id, after=game.turn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="It reads ORRERY_TOKEN.")
    parser.add_argument("--url", default="http://127.0.0.1:8080", help="the server")
    parser.add_argument(
        "--game", type=UUID, help="a game that you have joined (default: a new one)"
    )
    parser.add_argument("--turns", type=int, default=20, help="how many to play")
    options = parser.parse_args()
    token = os.environ.get("ORRERY_TOKEN") or sys.exit("set ORRERY_TOKEN to a token")

    with AuthenticatedClient(options.url, token) as client:
        solo = NewSoloGame(name="Python bot", ruleset="planets", seats=4)
        game_id = options.game or expect(Game, create_solo_game.sync(client=client, body=solo)).id
        print(f"Playing at {options.url}/games/{game_id}")
        play(client, game_id, options.turns)


if __name__ == "__main__":
    main()

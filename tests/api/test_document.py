"""No answer is a 5xx or departs from the OpenAPI document, whoever asks and whatever they send."""

import json
import os
import subprocess
from copy import deepcopy
from random import Random
from typing import Any

import pytest
import schemathesis
from calls import Call, Route, sound_calls
from hypothesis import HealthCheck, Phase, settings
from schemathesis import APIOperation, Case
from service import PATIENCE_SECONDS, PROGRAM
from stage import LAST_TURN, RULESETS, SEATS, Stage

SEED = int(os.environ.get("SEED", 1))
EXAMPLES = int(os.environ.get("EXAMPLES", 4))
PHASES = os.environ.get("PHASES", "fuzzing").split(",")
ROLES = ["player", "admin"]
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
CONFIG = {
    "seed": SEED,
    "request-timeout": PATIENCE_SECONDS,
    "checks": {"enabled": False, **{check: {"enabled": True} for check in CHECKS}},
    "generation": {"max-examples": EXAMPLES, "with-security-parameters": False, "database": "none"},
    "phases": {
        phase: {"enabled": phase in PHASES} for phase in ("examples", "coverage", "fuzzing")
    },
    "operations": [{"include-operation-id": "stream_events", "request-timeout": 0.2}],
}

schemathesis.serializer.alias("application/zip", "application/octet-stream")
schema = schemathesis.openapi.from_dict(
    json.loads(subprocess.check_output([PROGRAM, "openapi"])),
    config=schemathesis.Config.from_dict(CONFIG),
)
OPERATIONS = [found.ok() for found in schema.get_all_operations()]
dice = Random(SEED)


def route_of(operation: APIOperation) -> Route:
    return Route(operation.definition.raw["operationId"], operation.tags[0], operation.path)


def send(stage: Stage, case: Case, call: Call) -> schemathesis.Response:
    # The one field that makes the server call out is never left to chance.
    if case.path == "/v1/users/me/webhooks" and case.method == "POST":
        case.body = {"url": stage.service.webhook_url}
    stage.service.session.cookies.clear()
    headers = {"Authorization": f"Bearer {call.user.token}"}
    return case.call_and_validate(stage.service.url, stage.service.session, headers)


def send_as_it_is(stage: Stage, operation: APIOperation, call: Call) -> schemathesis.Response:
    body = {"body": call.body, "media_type": operation.body[0].media_type} if operation.body else {}
    headers = {"X-Orrery-Session": "1"}
    case = operation.Case(path_parameters=call.path, query=call.query, headers=headers, **body)
    return send(stage, case, call)


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_every_operation_succeeds_as_described(
    stage: Stage, operation: APIOperation, role: str
) -> None:
    route = route_of(operation)
    for call in sound_calls(stage, role, route):
        answer = send_as_it_is(stage, operation, call)

        is_refused = route.tag == "admin" and role == "player"
        assert answer.status_code in ([403] if is_refused else range(200, 300)), answer.text


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("name", ["read_result", "read_reasons"])
def test_every_turn_of_a_game_is_as_described(stage: Stage, ruleset: str, name: str) -> None:
    operation = schema.find_operation_by_id(name)
    for turn in range(1, LAST_TURN + 1):
        for seat in range(1, SEATS + 1):
            path = {"id": stage.finished(ruleset), "turn": turn, "seat": seat}

            assert send_as_it_is(stage, operation, Call(stage.rival, path, None)).status_code == 200


@schema.parametrize()
@settings(
    phases=[Phase.explicit, Phase.generate], suppress_health_check=list(HealthCheck), deadline=None
)
def test_generated_requests_are_answered_as_described(stage: Stage, case: Case) -> None:
    path, body = case.path_parameters, case.body
    for role in ROLES:
        call = dice.choice(sound_calls(stage, role, route_of(case.operation)))
        # Left to themselves, nearly all would name nothing that exists, or fail the first check.
        case.path_parameters = blend(path, call.path, share=0.1)
        case.body = blend(body, call.body, share=0.6) if dice.random() < 0.8 else deepcopy(body)
        aim_orders(stage, case, call)

        answer = send(stage, case, call)

        # Or its bots might play a turn a second from now on.
        if case.path == "/v1/solo-games" and answer.status_code == 201:
            stage.post(call.user, f"games/{answer.json()['id']}/finish")


def blend(generated: Any, sound: Any, share: float) -> Any:
    """The sound fields, with a share of the generated ones over them."""
    if isinstance(generated, dict) and isinstance(sound, dict):
        chosen = {name: value for name, value in generated.items() if dice.random() < share}
        return deepcopy(sound | chosen)
    return generated


def aim_orders(stage: Stage, case: Case, call: Call) -> None:
    """Turns a Planets order for any ship or planet into one for the seat's own."""
    orders = case.body.get("orders") if isinstance(case.body, dict) else None
    if not isinstance(orders, dict) or "turn" not in call.path:
        return
    view = stage.get(call.user, "games/{id}/turns/{turn}/seats/{seat}/result".format(**call.path))
    for kind in ("planets", "ships"):
        if "planets" in view and isinstance(orders.get(kind), list):
            own = [thing["id"] for thing in view[kind] if thing["owner"] == view["seat"]]
            for order, number in zip(orders[kind], own):
                if isinstance(order, dict):
                    order["id"] = number

"""For each operation, requests that succeed.

One that ends a game, a token or a user gets its own, so no operation spoils another.
"""

from base64 import b64encode
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from service import PASSWORD
from stage import LAST_TURN, RULESETS, SCHEDULE, SEATS, SMALL, Stage, User, new_game

IN_EACH_RULESET = {"create_game", "create_solo_game", "copy_game", "read_archive", "read_game"}
NEXT_WEEK = (datetime.now(UTC) + timedelta(days=7)).isoformat()
SKETCH = {"hull": 1, "engine": 1, "beam_type": 1, "beams": 1}
SHIPS = [{"ship": {**SKETCH, "owner": seat}} for seat in (1, 2)]

BODIES: dict[str, Any] = {
    "announce": {"text": "Hello"},
    "ask_for_extension": {"turn": 1},
    "ban_user": {"reason": "Spam"},
    "begin_holiday": {"until": NEXT_WEEK},
    "change_password": {"password": PASSWORD, "new_password": PASSWORD},
    "change_schedule": SCHEDULE,
    "choose": {"email": [], "webhook": ["turn_ready"]},
    "choose_for_game": {"email": [], "webhook": ["turn_ready"]},
    "close_report": {"verdict": "Harmless"},
    "copy_game": {"turn": 2, "seat": 1},
    "delete_account": {"password": PASSWORD},
    "duel_odds": {"left": SHIPS[0], "right": SHIPS[1]},
    "extend_all_turns": {"seconds": 60},
    "extend_any_turn": {"turn": 1, "seconds": 60},
    "extend_turn": {"turn": 1, "seconds": 60},
    "fleet_odds": {"left": SHIPS[:1], "right": SHIPS[1:], "samples": 10},
    "forecast": {"orders": {}, "turns": 2},
    "make_named_token": {"name": "Bot"},
    "mute_seats": {"seats": [2]},
    "preview_map": {"seats": SEATS, "settings": SMALL["planets"], "svg": True},
    "rewind_game": {"turn": 1},
    "run_any_turn": {"turn": 1},
    "run_turn": {"turn": 1},
    "send_message": {"to": [2], "text": "Hello"},
    "send_orders": {"orders": {"memo": "Plan"}},
    "vote": {"draw": True},
}


@dataclass
class Call:
    user: User
    path: dict[str, Any]
    body: Any
    query: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Route:
    name: str
    tag: str
    path: str


@cache
def sound_calls(stage: Stage, role: str, route: Route) -> list[Call]:
    if route.tag == "admin" and role == "player":
        return [
            replace(call, user=stage.actors[role]) for call in sound_calls(stage, "admin", route)
        ]
    if route.tag == "turns" or route.name in IN_EACH_RULESET:
        rulesets = RULESETS
    else:
        rulesets = ["planets" if route.tag == "planets" or role == "player" else "empire"]
    return [sound_call(stage, stage.actors[role], route, ruleset) for ruleset in rulesets]


def sound_call(stage: Stage, actor: User, route: Route, ruleset: str) -> Call:
    known = {"seat": 1, "turn": LAST_TURN, "index": 0, "username": stage.rival.name}
    call = Call(actor, known, BODIES.get(route.name, {}))
    if "{id}" in route.path:
        call.path["id"] = game_for(stage, actor, route, ruleset)
        complete_in_game(stage, call, route.name)
    else:
        complete_with_new_game(stage, call, route.name, ruleset)
        complete_with_account(stage, call, route.name)
        complete_with_item(stage, call, route.name)
    call.path = {name: value for name, value in call.path.items() if f"{{{name}}}" in route.path}
    return call


def game_for(stage: Stage, actor: User, route: Route, ruleset: str) -> str:
    if route.name in {"copy_game", "list_acts", "list_scores", "read_archive", "replay_battle"}:
        return stage.finished(ruleset)
    if route.name == "duel_odds":
        # Host's battles have a few hundred times fewer seeds than PHost's.
        return stage.running(actor, new_game(ruleset) | {"settings": {"dialect": "thost"}}, actor)
    if route.tag in {"turns", "planets", "notifications"}:
        return stage.practice(actor, ruleset)
    if route.name in {"join_game", "start_game"}:
        return stage.lobby(actor, new_game(ruleset))
    if route.tag in {"hosting", "admin"} or route.name == "stand_in":
        return stage.running(actor, new_game(ruleset), stage.rival)
    return stage.running(actor, new_game(ruleset), actor, stage.rival)


def complete_in_game(stage: Stage, call: Call, name: str) -> None:
    game = f"games/{call.path['id']}"
    match name:
        case "invite":
            call.body = {"player": stage.rival.name}
        case "hand_over":
            call.body = {"player": call.user.name}
        case "resume_game" | "resume_any_game":
            stage.post(call.user, f"{game}/pause")
        case "stand_in":
            stage.put(
                stage.rival, f"{game}/seats/1/holiday", until=NEXT_WEEK, stand_in=call.user.name
            )
        case "list_messages":
            stage.post(stage.rival, f"{game}/messages", text="Hello")
        case "list_votes":
            stage.put(stage.rival, f"{game}/seats/2/vote", concede_to=3)
        case "duel_odds":
            call.path["turn"] = 1
        case "replay_battle":
            call.path["turn"] = 2
        case "send_classic_turn":
            call.body = stage.empty_turn_file(call.user, call.path["id"])


def complete_with_new_game(stage: Stage, call: Call, name: str, ruleset: str) -> None:
    match name:
        case "create_game" | "create_solo_game":
            call.body = new_game(ruleset)
        case "preview_import" | "convert_settings":
            call.body = stage.phost_zip
        case "import_game":
            call.body = {"zip": b64encode(stage.phost_zip).decode(), "schedule": SCHEDULE}


def complete_with_account(stage: Stage, call: Call, name: str) -> None:
    match name:
        case "sign_up":
            call.body = {"username": stage.new_name(), "password": PASSWORD}
        case "log_in" | "open_session":
            call.body = {"username": call.user.name, "password": PASSWORD}
        case "log_out":
            call.user = stage.log_in(call.user.name)
        case "change_password" | "delete_account":
            call.user = stage.new_user()
        case "ban_user" | "unban_user" | "promote_user" | "demote_user" | "block_user":
            call.path["username"] = stage.new_user().name
        case "report_player":
            call.body = {"player": stage.rival.name, "reason": "Spam"}
        case "set_email":
            call.body = {"email": call.user.address, "password": PASSWORD}
        case "ask_for_reset":
            call.body = {"account": call.user.name}
        case "verify_email":
            call.body = {"code": verification_code(stage, stage.new_user())}
        case "reset_password":
            user = stage.new_user()
            stage.post(user, "email-verifications", code=verification_code(stage, user))
            stage.post(user, "password-resets", account=user.name)
            code = stage.service.mailbox.take_code(user.address)
            call.body = {"code": code, "new_password": PASSWORD}


def verification_code(stage: Stage, user: User) -> str:
    stage.put(user, "users/me/email", email=user.address, password=PASSWORD)
    return stage.service.mailbox.take_code(user.address)


def complete_with_item(stage: Stage, call: Call, name: str) -> None:
    webhook_url = stage.service.webhook_url + name
    match name:
        case "stream_events":
            stage.post(stage.root, "admin/announcements", text="Hello")
            call.query = {"after": 0}
        case "add_webhook":
            call.body = {"url": webhook_url}
        case "list_webhooks" | "remove_webhook" | "test_webhook":
            call.path["webhook"] = stage.post(call.user, "users/me/webhooks", url=webhook_url)["id"]
        case "revoke_token":
            call.path["token"] = stage.post(call.user, "tokens/named", name="Bot")["id"]
        case "list_reports" | "close_report":
            report = stage.post(stage.rival, "reports", player="admin", reason="Spam")
            call.path["report"] = report["id"]
        case "withdraw_announcement":
            call.path["announcement"] = stage.post(stage.root, "admin/announcements", text="Hello")[
                "id"
            ]

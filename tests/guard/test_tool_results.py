import json
import sqlite3
from collections import namedtuple
from contextlib import closing
from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest
from pydantic import BaseModel

from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.language.files import load
from ghinho.tools import Toolbox


@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_json_keeps_its_shape(ensure_ascii):
    result = {
        "user": {"name": "Lan", "password": "x", "pin": 4410, "pin_attempts": 3, "otp_sent": True},
        "card": {"number": 4111111111111111, "exp": "04/29", "cvv": "552"},
        "order_id": "4012888888881881",
        "ratio": 0.4111111111111111,
        "backup_codes": ["11223344", "55667788"],
        "note": 'Khách nói "mật khẩu là senhong77"\nthẻ 5555\n5555\n5555\n4444',
        "body": json.dumps({"mật_khẩu": 'a"b'}),
        "key": "colour",
        "token": None,
    }
    guarded = guard(json.dumps(result, ensure_ascii=ensure_ascii, indent=1), load())
    assert json.loads(guarded.text) == result | {
        "user": result["user"] | {"password": "[password]", "pin": "[pin]"},
        "card": {"number": "[card]", "exp": "[expiry]", "cvv": "[cvv]"},
        "backup_codes": ["[otp]", "[otp]"],
        "note": 'Khách nói "mật khẩu là [password]"\nthẻ [card]',
        "body": json.dumps({"mật_khẩu": "[password]"}),
    }
    assert guarded.found == ("password", "pin", "card", "expiry", "cvv", "otp")


def test_json_without_secrets_is_untouched():
    text = '{ "t\\u00ean":"Lan",  "code": 482913, "max_tokens": 4096, "password": "", "total": 1e3 }'
    assert guard(text, load()).text == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{'password': 'a b', 'pin': 4410, 'qty': 4410}", "{'password': '[password]', 'pin': [pin], 'qty': 4410}"),
        ('failed: {"apiKey": "not-real", "n": 2}', 'failed: {"apiKey": "[key]", "n": 2}'),
        ("Server=db;Uid=an;Pwd=x;Port=1433", "Server=db;Uid=an;Pwd=[password];Port=1433"),
        ("User(name='an', password='x')", "User(name='an', password='[password]')"),
        ("otp=482 913 status=sent", "otp=[otp] status=sent"),
        ("<password>lotus</password><id>7</id>", "<password>[password]</password><id>7</id>"),
        ("db_password: lotus\nport: 5432", "db_password: [password]\nport: 5432"),
        ("password_length=12 token_count=123456", "password_length=12 token_count=123456"),
    ],
)
def test_settings(text, expected):
    assert guard(text, load()).text == expected


def test_json_nested_too_deeply_to_parse_is_still_guarded():
    text = "[" * 15_000 + '{"password": "x"}' + "]" * 15_000
    assert '{"password": "[password]"}' in guard(text, load()).text


def test_a_key_that_holds_a_secret_is_guarded_once_and_for_all():
    once = guard('{"matkhau552019": "hello"}', load()).text
    assert "552019" not in once
    assert guard(once, load()).text == once


Login = namedtuple("Login", "user password city")


@dataclass
class Account:
    user: str
    userPassword: str
    city: str
    note: str = field(default="flashlight", repr=False)


class Profile(BaseModel):
    logins: list[Login]


def row():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.row_factory = sqlite3.Row
        return connection.execute("SELECT 'lan' AS user, 'flashlight' AS password, 'Hue' AS city").fetchone()


LOGIN = Login("lan", "flashlight", "Hue")
SHAPES = {
    "namedtuple": LOGIN,
    "dataclass": Account(*LOGIN),
    "pydantic": Profile(logins=[LOGIN]),
    "namespace": SimpleNamespace(**LOGIN._asdict()),
    "row": row(),
    "pairs": list(LOGIN._asdict().items()),
    "items": LOGIN._asdict().items(),
    "records": [{"name": name, "value": value} for name, value in LOGIN._asdict().items()],
    "matrix": [Login._fields, tuple(LOGIN)],
    "compound": {"user": "lan", "userPassword": "flashlight", "city": "Hue"},
    "spaces": {"user": "lan", "password": "my old flashlight", "city": "Hue"},
    "csv": "user,password,city\r\nlan,flashlight,Hue\r\n",
    "long csv": "user,password,city\n" + "lan,flashlight,Hue\n" * 5000,
    "csv in a dict": {"export": "password,user,city\nflashlight,lan,Hue", "rows": 1},
    "tsv": "user\tpassword\tcity\nlan\tflashlight\tHue",
    "markdown": "| user | password | city |\n|--|--|--|\n| lan | `flashlight` | Hue |",
    "long list": [LOGIN] * 100_000,
    "long json": json.dumps([{"name": name, "value": value} for name, value in LOGIN._asdict().items()] * 900),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_result_of_any_shape_loses_its_password_and_nothing_else(shape):
    def look_up():
        """An account."""
        return SHAPES[shape]

    call = {"name": "look_up", "args": {}, "id": "c1"}
    with closing(Toolbox(Flow("support"), [look_up])) as toolbox:
        text = toolbox.run("lan", "t", "m", "vi", [call])[1].text
    assert "[password]" in text and "light" not in text and "lan" in text and "Hue" in text

import traceback

import pytest
import yaml
from samples import write

from ghinho.channels.config import read_config
from ghinho.errors import InvalidInput
from ghinho.flow import yamlfile

SECRET = "Zq81xw7Kp"
ZALO = "zalo:\n  app_id: 1\n  oa_id: 9\n  app_secret: a\n  oa_secret: b\n"
HOOK = "  - {url: 'https://crm.invalid/a', secret: whsec_YWJj}\n"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setenv("GIVEN", f" {SECRET}\n")
    monkeypatch.setenv("EMPTY", "")
    monkeypatch.delenv("UNSET", raising=False)
    return lambda text: read_config(write(tmp_path / "channels.yaml", text))


def test_variables_and_a_second_channel_of_one_kind(read):
    second = ZALO.replace("zalo:", "shop:\n  use: zalo")
    config = read(f"url: https://chat.invalid/\n{ZALO}  refresh_token: $GIVEN\n{second}  refresh_token: a$$${{GIVEN}}b")
    tokens = {name: each.refresh_token.get_secret_value() for name, each in config.channels.items()}
    assert tokens == {"zalo": SECRET, "shop": f"a${SECRET}b"}
    assert config.url == "https://chat.invalid" and SECRET not in repr(config)


@pytest.mark.parametrize(
    ("text", "line", "named"),
    [
        (f"{ZALO}  refresh_token: $UNSET", 6, "UNSET is not set"),
        (f"{ZALO}  refresh_token: ${{EMPTY}}", 6, "EMPTY is not set"),
        ("\nurl: https://$UNSET/chat", 2, "UNSET is not set"),
        (f"{ZALO}  refresh_tokn: x", 6, "zalo.refresh_tokn: this key is unknown"),
        (f"\n{ZALO}", 2, "zalo.refresh_token: this key is required"),
        ("\nzallo: {}", 2, "did you mean 'zalo'"),
        ("\nwebhook: []", 2, "did you mean 'webhooks'"),
        ("Shop: {use: zalo}", 1, "lower-case"),
        ("fax:\n  use: no_such_module:Fax", 2, "cannot load no_such_module:Fax"),
        ("fax:\n  use: json:JSONDecoder", 2, "must be a ghinho.channels.Channel"),
        ("fax:\n  use: ghinho.channels:Channel", 2, "with `receive` and `send`"),
        (f"webhooks:\n{HOOK}{HOOK}", 1, "same url"),
        (f"webhooks:\n{HOOK}  - {{url: 'https://crm.invalid/b', secret: a}}", 3, "whsec_"),
        (f"webhooks:\n{HOOK.replace('}', ', types: [complete]}')}", 2, "'completed'"),
        ("burst_seconds: 60", 1, "burst_seconds"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, text, line, named):
    with pytest.raises(InvalidInput, match=f"line {line}: ") as raised:
        read(text)
    assert named in str(raised.value)


@pytest.mark.parametrize("loader", [yamlfile.LOADER, yaml.BaseLoader])
@pytest.mark.parametrize(
    "text",
    [
        *(f"{ZALO}  refresh_token: {each}" for each in ('"@', "*@", "!@!a b", "@: a: b", "[@]", "@ é", "a$@", "{@")),
        f"{ZALO}  refresh_token:@\n  api: x",
        "zalo: {refresh_token:@}",
        "zalo: {refresh_token: a,@}",
        "zalo: {@: a, @: b}",
        "zalo: @",
        "zalo: {use: $GIVEN}",
        "@: {}",
        "url: $GIVEN",
        "webhooks: [{url: @, secret: whsec_YWJj}]",
        "webhooks: [{url: 'https://crm.invalid/@', secret: @}]",
    ],
)
def test_no_error_repeats_a_secret(read, text, loader, monkeypatch):
    monkeypatch.setattr(yamlfile, "LOADER", loader)
    with pytest.raises(InvalidInput, match=r"line \d") as raised:
        read(text.replace("@", SECRET))
    assert SECRET not in "".join(traceback.format_exception(raised.value))

"""The channel that docs/channels.md shows, against a gateway on loopback."""

import hmac
import json
from pathlib import Path

from samples import json_server, write
from server.support import eventually
from test_docs import examples


def test_the_manuals_channel_works(live, tmp_path):
    page = Path(__file__).parents[2] / "docs" / "channels.md"
    write(tmp_path / "sms.py", dict(each for kind, each in examples(page) if kind == "file")["sms.py"])
    statuses, requests = [503, 200], []

    def gateway(request):
        requests.append(request)
        return statuses.pop(0), {}, {}

    with json_server(gateway) as url:
        client = live(f"sms: {{use: 'sms:Sms', key: k, api: '{url}'}}", "support")
        body = json.dumps({"from": "84900000001", "id": "1", "text": "hello"}).encode()
        assert client.post("/channels/sms", content=body, headers={"x-signature": "0"}).status_code == 403
        client.post("/channels/sms", content=body, headers={"x-signature": hmac.new(b"k", body, "sha256").hexdigest()})
        eventually(lambda: not statuses)
    (turn,) = client.agent.history("sms:84900000001@support")
    assert requests == [{"to": "84900000001", "text": turn.reply}] * 2

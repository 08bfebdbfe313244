"""The smallest channel: JSON in, and a list out. `script` holds what its next sends raise."""

import json
from collections import defaultdict, deque
from datetime import timedelta

from ghinho.channels import Channel, Forged, Incoming, Media

CONFIG = "pager: {use: 'channels.pager:Pager'}\n"
sent, script, files = defaultdict(list), deque(), {}


class Pager(Channel):
    text_limit = 200
    window = timedelta(hours=24)

    def receive(self, request):
        if request.headers.get("x-secret") != "right":
            raise Forged
        return [
            Incoming(each["from"], each["id"], each["text"], tuple(Media(**it) for it in each.get("media", ())))
            for each in json.loads(request.body)
        ]

    def send(self, to, text, options):
        if script and (failure := script.popleft()):
            raise failure
        sent[to].append(text)

    def fetch(self, reference, most_bytes):
        return files[reference]


def reset():
    for each in (sent, script, files):
        each.clear()


def page(client, *texts, sender="7", first=0, name="pager", secret="right", **more):
    messages = [{"from": sender, "id": f"m{number}", "text": text, **more} for number, text in enumerate(texts, first)]
    return client.post(f"/channels/{name}", json=messages, headers={"x-secret": secret, "authorization": ""})

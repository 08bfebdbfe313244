"""What a scripted model reads and writes."""

import json


def data_in(request):
    return json.loads(next(each for each in reversed(request["messages"]) if each["role"] == "user")["content"])


def proposing(*commands):
    return json.dumps({"commands": commands})


def calling_tool(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"tool_calls": [{"id": "c1", "type": "function", "function": function}]}


def in_turn(*replies):
    """Each reply once, and the last from then on."""
    left = list(replies)
    return lambda _: left.pop(0) if len(left) > 1 else left[0]

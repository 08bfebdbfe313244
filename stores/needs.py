"""SQL for each reason why the thread `t`, whose standing is `s`, needs staff. Each is a FROM and a WHERE.

A message that was urgent, set aside or undelivered needs staff until one of them acts on the thread.
One that was set aside is also settled when it is sent again, or a later one is retried, and that is answered.
"""

STANDING = "LEFT JOIN ghinho_standings s ON s.customer_id = t.customer_id AND s.flow = t.flow"
ACTIVE_CASE = "LEFT JOIN cases k ON k.customer_id = t.customer_id AND k.flow = s.active AND k.is_current = 1"

_LATER = "SELECT 1 FROM turns later WHERE later.thread_id = t.id AND later.id > m.id AND"
_STILL_TRIED = "SELECT 1 FROM ghinho_outbox o WHERE o.thread_id = t.id AND o.reason IS NOT NULL AND o.due IS NOT NULL"
_RETRIED = "later.status = 'answered' AND (later.retried_by IS NOT NULL OR later.text = m.text)"

URGENT = f"""FROM events e JOIN turns m ON m.thread_id = e.thread_id AND m.message_id = e.message_id
    WHERE e.thread_id = t.id AND e.type = 'urgent' AND NOT EXISTS ({_LATER} later.action IS NOT NULL)"""
# The || keeps SQLite to the customer's own cases, where it would scan all that wait.
REVIEW = """FROM cases w WHERE w.customer_id = t.customer_id AND w.is_current = 1 AND w.status || '' = 'waiting'
    AND (t.flow IN (w.flow, w.host) OR w.flow = s.active)"""
SET_ASIDE = f"""FROM turns m WHERE m.thread_id = t.id AND m.status = 'set_aside'
    AND NOT EXISTS ({_LATER} (later.action IS NOT NULL OR {_RETRIED}))"""
UNDELIVERED = f"""FROM turns m WHERE m.thread_id = t.id AND m.undelivered IS NOT NULL
    AND (NOT EXISTS ({_LATER} later.action IS NOT NULL) OR EXISTS ({_STILL_TRIED}))"""


def is_action(turn: str, kind: str) -> str:
    """Tests the turn with that alias. Quotes in the staff's words are escaped, but a review's values could pass."""
    is_kind = f"""{turn}.action IS NOT NULL AND {turn}.action LIKE '%"type":"{kind}"%'"""
    return is_kind if kind == "review" else f"""{is_kind} AND {turn}.action NOT LIKE '%"type":"review"%'"""


# Tests of the turn `m`.
FROM_CUSTOMER = "m.action IS NULL AND (m.text != '' OR m.media IS NOT NULL)"
STAFF_REPLY, TAKE_OVER = is_action("m", "reply"), is_action("m", "take_over")


def last_turn(test: str) -> str:
    """The id of the thread's last turn that passes, or 0."""
    return f"COALESCE((SELECT m.id FROM turns m WHERE m.thread_id = t.id AND {test} ORDER BY m.id DESC LIMIT 1), 0)"

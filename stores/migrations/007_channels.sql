-- Channels: where a thread's customer is, and what is still to be sent there.

ALTER TABLE threads ADD COLUMN channel TEXT;
ALTER TABLE threads ADD COLUMN address TEXT;  -- the customer's id at that channel
ALTER TABLE threads ADD COLUMN remind_at TEXT;  -- when to see whether a reminder is due
CREATE INDEX threads_to_remind ON threads (flow, remind_at) WHERE remind_at IS NOT NULL;
ALTER TABLE customers ADD COLUMN wants_reminders INTEGER NOT NULL DEFAULT 1;
ALTER TABLE cases ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT 0;

ALTER TABLE turns ADD COLUMN burst_until TEXT;  -- from a channel: until then, a next message is read together with it
ALTER TABLE turns ADD COLUMN media TEXT;  -- what came with the text
ALTER TABLE turns ADD COLUMN undelivered TEXT;  -- why its reply or its events have not arrived
CREATE INDEX turns_undelivered ON turns (thread_id) WHERE undelivered IS NOT NULL;

-- Which events of a flow go where. It is stored, so that a process with no channels fills the outbox too.
CREATE TABLE ghinho_destinations (
    flow TEXT NOT NULL,
    type TEXT NOT NULL,
    name TEXT NOT NULL,
    is_channel INTEGER NOT NULL,  -- which gets the events of its own threads alone
    PRIMARY KEY (flow, type, name)
);

-- A row goes once it is delivered. It holds no text, so erasing its event is enough.
CREATE TABLE ghinho_outbox (
    event BIGINT NOT NULL REFERENCES events (number) ON DELETE CASCADE,
    destination TEXT NOT NULL,
    flow TEXT NOT NULL,
    thread_id TEXT NOT NULL,
    message_id TEXT NOT NULL,
    queued_at TEXT NOT NULL,
    due TEXT,  -- the next attempt, or the end of the holder's lease. NULL once it is given up.
    holder TEXT,
    attempts INTEGER NOT NULL DEFAULT 0,
    parts INTEGER NOT NULL DEFAULT 0,  -- of a long reply, how many have been sent
    reason TEXT,  -- for staff
    PRIMARY KEY (event, destination)
);
CREATE INDEX ghinho_outbox_due ON ghinho_outbox (flow, destination, due) WHERE due IS NOT NULL;
CREATE INDEX ghinho_outbox_by_thread ON ghinho_outbox (thread_id, destination, event);

-- What a channel shares between replicas, such as a token that it renews.
CREATE TABLE ghinho_channel_values (name TEXT PRIMARY KEY, value TEXT NOT NULL);

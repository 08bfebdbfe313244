-- Times are ISO 8601 text in UTC.

CREATE TABLE counters (name TEXT PRIMARY KEY, value BIGINT NOT NULL);
INSERT INTO counters VALUES ('events', 0);

CREATE TABLE customers (
    id TEXT PRIMARY KEY,
    anonymous INTEGER NOT NULL DEFAULT 0,  -- a generated id, which can be linked once to a real one
    language TEXT,
    address_form TEXT,
    active_at TEXT NOT NULL
);

-- The profile. A replaced value stays, with is_current = 0.
CREATE TABLE facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    customer_id TEXT NOT NULL REFERENCES customers (id),
    field TEXT NOT NULL,
    value TEXT NOT NULL,
    is_current INTEGER NOT NULL,
    origin TEXT NOT NULL,  -- customer or company
    thread_id TEXT,
    source TEXT,  -- the message's id, or the imported file
    at TEXT NOT NULL
);
CREATE INDEX facts_by_customer ON facts (customer_id, is_current);

-- Consent, read-back, review, handover and completion, which belong to the customer and the flow.
CREATE TABLE cases (
    customer_id TEXT NOT NULL REFERENCES customers (id),
    flow TEXT NOT NULL,
    stage TEXT NOT NULL,
    waiting TEXT,  -- review or handover, when staff must act
    data TEXT NOT NULL,
    PRIMARY KEY (customer_id, flow)
);

CREATE TABLE threads (
    id TEXT PRIMARY KEY,
    customer_id TEXT NOT NULL REFERENCES customers (id),
    flow TEXT NOT NULL,
    expecting TEXT,  -- the kind of secret that the last message announced
    active_at TEXT NOT NULL
);
CREATE INDEX threads_by_customer ON threads (customer_id);

-- The inbox and the transcript: a row is queued until its reply is stored.
CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    thread_id TEXT NOT NULL REFERENCES threads (id),
    message_id TEXT NOT NULL,
    at TEXT NOT NULL,
    text TEXT NOT NULL,
    expecting TEXT,  -- what the guard expected, so that a redelivery is guarded alike
    secrets TEXT NOT NULL,  -- the kinds of secret removed
    action TEXT,  -- what staff did, on a turn of theirs
    status TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    result TEXT,
    UNIQUE (thread_id, message_id)
);
CREATE INDEX turns_by_thread ON turns (thread_id, id);
CREATE INDEX turns_unanswered ON turns (status, thread_id) WHERE status = 'queued';
CREATE INDEX turns_set_aside ON turns (thread_id) WHERE status = 'set_aside';

-- Numbered from the events counter, in the order of their commits.
CREATE TABLE events (
    number BIGINT PRIMARY KEY,
    type TEXT NOT NULL,
    thread_id TEXT NOT NULL REFERENCES threads (id),
    message_id TEXT NOT NULL,
    at TEXT NOT NULL,
    data TEXT NOT NULL
);
CREATE INDEX events_by_thread ON events (thread_id);

-- Staff: their accounts and sessions, and the log of what they did.

CREATE TABLE ghinho_staff (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    folded TEXT NOT NULL UNIQUE,  -- the name, whatever its case
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    password TEXT NOT NULL,  -- an Argon2 hash
    signed_in TEXT
);

CREATE TABLE ghinho_staff_sessions (
    digest TEXT PRIMARY KEY,  -- of the token, which only the browser has
    staff_id BIGINT NOT NULL REFERENCES ghinho_staff (id) ON DELETE CASCADE,
    idle_until TEXT NOT NULL,
    expires TEXT NOT NULL
);
CREATE INDEX ghinho_staff_sessions_by_staff ON ghinho_staff_sessions (staff_id);

-- An entry outlives its customer. Their ids can be personal, so an erasure blanks them and leaves the alias.
CREATE TABLE ghinho_staff_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    name TEXT,
    via TEXT NOT NULL,  -- account, key or command
    act TEXT NOT NULL,
    alias TEXT,  -- random, and the same in all entries on one customer
    customer_id TEXT REFERENCES customers (id) ON DELETE SET NULL,
    thread_id TEXT REFERENCES threads (id) ON DELETE SET NULL,  -- follows a visitor into their account
    case_id BIGINT,
    item TEXT,  -- a file's, note's or lesson's id, or a document's or an account's name
    turn BIGINT,  -- that the act made, so that a repeated request is logged once
    UNIQUE (turn, act)
);
CREATE INDEX ghinho_staff_log_by_name ON ghinho_staff_log (name, id);
CREATE INDEX ghinho_staff_log_by_act ON ghinho_staff_log (act, id);
CREATE INDEX ghinho_staff_log_by_customer ON ghinho_staff_log (customer_id);
CREATE INDEX ghinho_staff_log_by_thread ON ghinho_staff_log (thread_id);

-- Notes about customers. A superseded note stays, with is_current = 0.
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    customer_id TEXT NOT NULL REFERENCES customers (id),
    text TEXT NOT NULL,
    kind TEXT NOT NULL,
    topic TEXT,
    standing INTEGER NOT NULL,
    is_current INTEGER NOT NULL,
    speaker TEXT,
    at TEXT NOT NULL,
    thread_id TEXT,
    source TEXT,
    digest BIGINT NOT NULL,  -- of the guarded text, to find repeats
    embedder TEXT,  -- NULL, like the vector, while the embedder is down
    vector BLOB  -- little-endian 16-bit floats
);
CREATE INDEX notes_by_customer ON notes (customer_id, id);
CREATE INDEX notes_by_digest ON notes (customer_id, digest) WHERE is_current = 1;
CREATE INDEX notes_by_topic ON notes (customer_id, topic) WHERE is_current = 1 AND topic IS NOT NULL;

-- A cached index of a customer's notes can be extended while the version stays. Any change but an
-- added note draws a new one at random, so that none returns after an erasure or a rollback.
CREATE TABLE note_versions (
    customer_id TEXT PRIMARY KEY REFERENCES customers (id),
    version BIGINT NOT NULL
);

-- Company documents, lessons and gaps.

-- Each rises with every change to its table, which tells other processes to refresh their indexes.
INSERT INTO counters VALUES ('passages', 0);
INSERT INTO counters VALUES ('lessons', 0);

CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    origin TEXT,
    at TEXT NOT NULL
);

CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document_id BIGINT NOT NULL REFERENCES documents (id),
    heading TEXT NOT NULL,
    text TEXT NOT NULL,
    version BIGINT NOT NULL,  -- the counter's value when the row last changed
    stemmers TEXT NOT NULL,  -- what made the terms
    embedder TEXT,  -- what made the vectors, or NULL until it is embedded
    dimensions INTEGER,
    terms BLOB NOT NULL,
    vectors BLOB  -- float32, one for each window of the text
);
CREATE INDEX passages_by_document ON passages (document_id);
CREATE INDEX passages_by_version ON passages (version, id);

-- Answers that staff taught. The search columns are as in passages, and describe the question.
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    wording TEXT NOT NULL UNIQUE,  -- a hash of the question, less its case and punctuation
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    at TEXT NOT NULL,
    version BIGINT NOT NULL,
    stemmers TEXT NOT NULL,
    embedder TEXT,
    dimensions INTEGER,
    terms BLOB NOT NULL,
    vectors BLOB
);
CREATE INDEX lessons_by_version ON lessons (version, id);

-- Questions that nothing covered, one row each time one was asked.
CREATE TABLE gaps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    customer_id TEXT NOT NULL REFERENCES customers (id),
    question TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE INDEX gaps_by_customer ON gaps (customer_id);

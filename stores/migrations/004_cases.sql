-- A case becomes one application, with an id and a status. upgrades.py fills the new tables from the old one.
ALTER TABLE cases RENAME TO ghinho_first_cases;

CREATE TABLE cases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    customer_id TEXT NOT NULL REFERENCES customers (id),
    is_current INTEGER NOT NULL,  -- the customer's latest of this flow, and the only one that can change
    flow TEXT NOT NULL,
    host TEXT NOT NULL,  -- the served flow, in whose threads it last moved
    opened TEXT NOT NULL,
    status TEXT NOT NULL,
    stage TEXT NOT NULL,
    version BIGINT NOT NULL,  -- 0 from the upgrade until an agent with the flow derives the status and the values
    closed TEXT,
    is_final INTEGER NOT NULL,
    data TEXT NOT NULL  -- its values, consents, read-backs and reviews
);
CREATE UNIQUE INDEX cases_current ON cases (customer_id, flow) WHERE is_current = 1;
CREATE INDEX cases_by_customer ON cases (customer_id);
CREATE INDEX cases_by_age ON cases (opened, id);
CREATE INDEX cases_by_status ON cases (status, opened, id);
CREATE INDEX cases_upgraded ON cases (flow, id) WHERE version = 0;

CREATE INDEX events_urgent ON events (thread_id) WHERE type = 'urgent';

-- The next two names have a prefix, as a shared database may already hold another program's table.

-- What a customer's threads of one served flow share.
CREATE TABLE ghinho_standings (
    customer_id TEXT NOT NULL REFERENCES customers (id),
    flow TEXT NOT NULL,
    stage TEXT,  -- the served flow's own, which shows while no case is active
    active TEXT,  -- the flow of the active case
    handover TEXT,  -- while staff have the customer
    PRIMARY KEY (customer_id, flow)
);

-- The fields and stages of each flow as it was last served, so that any agent can keep its cases in step.
CREATE TABLE ghinho_flows (name TEXT PRIMARY KEY, definition TEXT NOT NULL);

-- Set for a value that belongs to one case, and not to the profile.
ALTER TABLE facts ADD COLUMN case_id BIGINT;

-- Empty when the file gives itself none, and NULL when it was stored before titles were read.
ALTER TABLE documents ADD COLUMN title TEXT;

-- The message that asked, and the answer behind the topic that its customer then picked.
ALTER TABLE gaps ADD COLUMN message_id TEXT;
ALTER TABLE gaps ADD COLUMN picked TEXT;
CREATE INDEX gaps_picked ON gaps (id) WHERE picked IS NOT NULL;

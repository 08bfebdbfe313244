-- The staff's inbox: finding a customer, a row for each, and a sign that something has changed.

-- An id without its case, diacritics and spaces. upgrades.py fills them.
ALTER TABLE customers ADD COLUMN id_key TEXT;
ALTER TABLE threads ADD COLUMN id_key TEXT;
CREATE INDEX customers_by_key ON customers (id_key);
CREATE INDEX threads_by_key ON threads (id_key);

-- The fields that identify a customer in any flow, and whether the values stored before then have their terms yet.
CREATE TABLE ghinho_searched_fields (
    field TEXT NOT NULL,
    type TEXT NOT NULL,
    is_filled INTEGER NOT NULL,
    PRIMARY KEY (field, type)
);

-- The current values of those fields, in the form that a query is put into.
CREATE TABLE ghinho_terms (
    customer_id TEXT NOT NULL REFERENCES customers (id) ON DELETE CASCADE,
    term TEXT NOT NULL,
    case_id BIGINT REFERENCES cases (id) ON DELETE CASCADE  -- of a value that belongs to one case
);
CREATE INDEX ghinho_terms_by_term ON ghinho_terms (term, customer_id);
CREATE INDEX ghinho_terms_by_customer ON ghinho_terms (customer_id, term);
CREATE INDEX ghinho_terms_by_case ON ghinho_terms (case_id) WHERE case_id IS NOT NULL;

-- A row for each customer with a thread in a served flow. Roster.restate derives all but what staff did.
CREATE TABLE ghinho_roster (
    customer_id TEXT NOT NULL REFERENCES customers (id) ON DELETE CASCADE,
    flow TEXT NOT NULL,
    is_trial INTEGER NOT NULL,
    active_at TEXT NOT NULL,
    priority INTEGER NOT NULL DEFAULT 0,  -- 3 urgent, 2 waiting for staff, 1 with staff and answered, otherwise 0
    since TEXT NOT NULL DEFAULT '',  -- when the wait began
    needs TEXT NOT NULL DEFAULT '',  -- every reason why staff are needed
    thread_id TEXT,  -- where staff must act, unless that is wherever the customer last wrote
    stage TEXT,  -- NULL once the case is rejected or withdrawn
    to_review INTEGER NOT NULL DEFAULT 0,
    is_rejected INTEGER NOT NULL DEFAULT 0,
    is_unread INTEGER NOT NULL DEFAULT 0,
    read_up_to BIGINT NOT NULL DEFAULT 0,  -- a turn's id
    taken_by TEXT,
    last_take_over BIGINT NOT NULL DEFAULT 0,  -- the last such turn that `taken_by` has followed
    PRIMARY KEY (customer_id, flow)
);
INSERT INTO ghinho_roster (customer_id, flow, is_trial, active_at)
    SELECT customer_id, flow, CASE WHEN substr(customer_id, 1, 4) = 'try-' THEN 1 ELSE 0 END, MAX(active_at)
    FROM threads GROUP BY customer_id, flow;
CREATE INDEX ghinho_roster_listed ON ghinho_roster (flow, is_trial, priority DESC, since, active_at DESC, customer_id);
CREATE INDEX ghinho_roster_in_stage
    ON ghinho_roster (flow, is_trial, stage, priority DESC, since, active_at DESC, customer_id);
CREATE INDEX ghinho_roster_to_review
    ON ghinho_roster (flow, is_trial, to_review, priority DESC, since, active_at DESC, customer_id) WHERE to_review = 1;
CREATE INDEX ghinho_roster_rejected
    ON ghinho_roster (flow, is_trial, is_rejected, priority DESC, since, active_at DESC, customer_id)
    WHERE is_rejected = 1;
CREATE INDEX ghinho_roster_unread
    ON ghinho_roster (flow, is_trial, is_unread, priority DESC, since, active_at DESC, customer_id) WHERE is_unread = 1;
CREATE INDEX ghinho_roster_taken
    ON ghinho_roster (flow, is_trial, taken_by, priority DESC, since, active_at DESC, customer_id)
    WHERE taken_by IS NOT NULL;
CREATE INDEX ghinho_turns_of_staff ON turns (thread_id, id) WHERE action IS NOT NULL;
CREATE INDEX ghinho_events_of_review ON events (thread_id, at) WHERE type = 'review';

-- A row for each of the last few hundred changes. Unlike a counter, it makes no writer wait for another.
CREATE TABLE ghinho_changes (id INTEGER PRIMARY KEY AUTOINCREMENT);

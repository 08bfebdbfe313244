-- What lets a listing read one page and no more, and what keeps an outage from counting against a message.

-- Copies of what Threads.restate derives. The priority is 2 when urgent, 1 when staff are needed, and otherwise 0.
ALTER TABLE threads ADD COLUMN stage TEXT;
ALTER TABLE threads ADD COLUMN waiting TEXT;
ALTER TABLE threads ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;
CREATE INDEX threads_listed ON threads (priority DESC, active_at DESC, id);
CREATE INDEX threads_of_flow ON threads (flow, priority DESC, active_at DESC, id);
CREATE INDEX threads_in_stage ON threads (stage, priority DESC, active_at DESC, id, flow);
CREATE INDEX cases_of_flow ON cases (flow, opened, id);
CREATE INDEX cases_of_flow_by_status ON cases (flow, status, opened, id);

-- Which run of the database server saw the message's last attempt begin.
ALTER TABLE turns ADD COLUMN server_run TEXT;
-- The staff member who queued it again after it was set aside. Empty when they gave no id.
ALTER TABLE turns ADD COLUMN retried_by TEXT;

-- Wordings of one meaning, counted. A group has the id of the wording that began it.
CREATE TABLE ghinho_gap_groups (
    id BIGINT PRIMARY KEY,
    times BIGINT NOT NULL,
    at TEXT NOT NULL,
    checked BIGINT  -- the version of the lessons and documents that was found not to answer it
);
CREATE INDEX ghinho_gap_groups_listed ON ghinho_gap_groups (times DESC, at DESC, id);

-- The gaps with one text, counted. A wording has the id of its first gap.
-- It is in a group, or answered by a lesson or a passage, or else waits for the next listing to group it.
CREATE TABLE ghinho_gap_wordings (
    id BIGINT PRIMARY KEY,
    question TEXT NOT NULL,
    times BIGINT NOT NULL,
    at TEXT NOT NULL,
    group_id BIGINT,
    lesson_id BIGINT REFERENCES lessons (id) ON DELETE SET NULL,
    passage_id BIGINT REFERENCES passages (id) ON DELETE SET NULL
);
INSERT INTO ghinho_gap_wordings (id, question, times, at)
    SELECT MIN(id), question, COUNT(*), MAX(at) FROM gaps GROUP BY question;
CREATE INDEX ghinho_gap_wordings_by_text ON ghinho_gap_wordings (substr(question, 1, 200));
CREATE INDEX ghinho_gap_wordings_by_group ON ghinho_gap_wordings (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX ghinho_gap_wordings_by_lesson ON ghinho_gap_wordings (lesson_id) WHERE lesson_id IS NOT NULL;
CREATE INDEX ghinho_gap_wordings_by_passage ON ghinho_gap_wordings (passage_id) WHERE passage_id IS NOT NULL;
CREATE INDEX ghinho_gap_wordings_waiting ON ghinho_gap_wordings (times DESC, id DESC)
    WHERE group_id IS NULL AND lesson_id IS NULL AND passage_id IS NULL;

ALTER TABLE gaps ADD COLUMN wording_id BIGINT;
UPDATE gaps SET wording_id = (SELECT w.id FROM ghinho_gap_wordings w
    WHERE substr(w.question, 1, 200) = substr(gaps.question, 1, 200) AND w.question = gaps.question);
CREATE INDEX gaps_by_wording ON gaps (wording_id);
DROP INDEX gaps_picked;
CREATE INDEX gaps_picked ON gaps (wording_id) WHERE picked IS NOT NULL;

-- Every writer of gaps holds this row first, so that the counts stay true.
INSERT INTO counters VALUES ('gaps', 0);

-- What the overview counts. A turn's result starts with what became of its question, when it had one.
CREATE INDEX turns_answered ON turns (at, thread_id) WHERE result LIKE '{"question":"answered"%';
CREATE INDEX turns_offered ON turns (at, thread_id) WHERE result LIKE '{"question":"offered"%';
CREATE INDEX turns_declined ON turns (at, thread_id) WHERE result LIKE '{"question":"declined"%';
CREATE INDEX events_handovers ON events (at) WHERE type = 'handover';
CREATE INDEX cases_completed ON cases (flow, closed, customer_id) WHERE status = 'completed';

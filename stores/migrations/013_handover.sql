-- Values that a customer gave while staff had them, until they confirm or refuse them. Each goes with its turn.
CREATE TABLE ghinho_offers (
    turn BIGINT NOT NULL REFERENCES turns (id) ON DELETE CASCADE,
    thread_id TEXT NOT NULL,
    field TEXT NOT NULL,
    value TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (turn, field)
);
CREATE INDEX ghinho_offers_by_thread ON ghinho_offers (thread_id);

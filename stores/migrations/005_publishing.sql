-- Publishing a text as it is, and writing a large document in several transactions.

ALTER TABLE documents ADD COLUMN as_is INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lessons ADD COLUMN as_is INTEGER NOT NULL DEFAULT 0;

-- Passages that no reader sees: not published yet, or replaced and not deleted yet.
CREATE TABLE ghinho_hidden_passages (
    passage_id BIGINT PRIMARY KEY
);

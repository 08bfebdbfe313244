-- Whose questions a lesson was taught from, so that erasing them can reach it.
CREATE TABLE ghinho_lesson_askers (
    lesson_id BIGINT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
    customer_id TEXT NOT NULL REFERENCES customers (id) ON DELETE CASCADE,
    PRIMARY KEY (lesson_id, customer_id)
);
CREATE INDEX ghinho_lesson_askers_by_customer ON ghinho_lesson_askers (customer_id);

-- 1 when it may hold the words of a customer who has been erased, until staff have looked.
ALTER TABLE lessons ADD COLUMN to_check INTEGER NOT NULL DEFAULT 0;

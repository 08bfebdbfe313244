-- Customers' files. The id is also the value of the field that holds the file.
CREATE TABLE ghinho_files (
    id TEXT PRIMARY KEY,
    customer_id TEXT NOT NULL REFERENCES customers (id),
    thread_id TEXT NOT NULL,  -- a value's file outlives its turn and its thread
    message_id TEXT NOT NULL,
    at TEXT NOT NULL,
    name TEXT NOT NULL,  -- as the customer called it, guarded
    for_staff INTEGER NOT NULL,  -- kept because they asked, and not for a field
    size INTEGER NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX ghinho_files_by_customer ON ghinho_files (customer_id);

"""The indexes of passages and lessons. The notes' index shares `keywords` and `vectors`.

SQL is the only record: an index is a copy in memory, which follows its table's version in `counters`.

    keywords  packs terms for storing, and scores them by BM25
    vectors   `Embedder`, which goes on when the embeddings fail
    columns   stores each row's terms and vectors
    index     loads a table into `memory`, and finds its rows by either
"""

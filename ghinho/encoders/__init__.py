"""The two small models that run on the CPU, in int8 by CTranslate2: fetching, converting and running them."""

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
# Replicas must agree, and weights were fitted on these. At these revisions the two have the same tokenizer.
REVISIONS = {
    EMBEDDER: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    RERANKER: "1427fd652930e4ba29e8149678df786c240d8825",
}

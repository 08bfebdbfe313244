"""The agent that LangGraph's memory tutorials lead to, with fixed words in place of a model."""

import sqlite3
from collections import defaultdict
from pathlib import Path
from typing import Any

import faiss
import numpy as np
from langchain_core.embeddings import Embeddings
from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, MessagesState, StateGraph

from benchmarks.measuring import DIMENSIONS
from ghinho import tokens

SUMMARIZE_OVER = 6_000
KEPT = 4
REPLY = "Dạ, em xin lỗi chị về việc này. Em đã ghi lại rồi ạ."


class State(MessagesState):
    customer: str
    summary: str
    memories: list[str]


class Textbook:
    def __init__(self, path: Path, embeddings: Embeddings) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._embeddings = embeddings
        self._checkpoints = sqlite3.connect(path, check_same_thread=False)
        self._notes = sqlite3.connect(path, check_same_thread=False)
        self._notes.execute("CREATE TABLE notes (customer TEXT, text TEXT, vector BLOB)")
        self._indexes: dict[str, Any] = defaultdict(lambda: faiss.IndexFlatIP(DIMENSIONS))
        self._texts: dict[str, list[str]] = defaultdict(list)
        faiss.omp_set_num_threads(1)  # more only slow a search this small

        builder = StateGraph(State)
        for node in (self.recall, self.summarize, self.answer, self.persist):
            builder.add_node(node.__name__, node)
        builder.add_edge(START, "recall")
        builder.add_conditional_edges("recall", self.after_recall, ["summarize", "answer"])
        builder.add_edge("summarize", "answer")
        builder.add_edge("answer", "persist")
        builder.add_edge("persist", END)
        self._graph = builder.compile(checkpointer=SqliteSaver(self._checkpoints))

    def send(self, thread_id: str, text: str, customer_id: str) -> dict[str, Any]:
        update: Any = {"messages": [HumanMessage(text)], "customer": customer_id}
        return self._graph.invoke(update, {"configurable": {"thread_id": thread_id}})

    def close(self) -> None:
        self._notes.close()
        self._checkpoints.close()

    def recall(self, state: State) -> dict[str, Any]:
        query = np.array([self._embeddings.embed_query(state["messages"][-1].text)], np.float32)
        _, found = self._indexes[state["customer"]].search(query, 3)
        return {"memories": [self._texts[state["customer"]][row] for row in found[0] if row >= 0]}

    def after_recall(self, state: State) -> str:
        texts = [state.get("summary", ""), *(message.text for message in state["messages"])]
        return "summarize" if tokens.count("\n".join(texts)) > SUMMARIZE_OVER else "answer"

    def summarize(self, state: State) -> dict[str, Any]:
        old = state["messages"][:-KEPT]
        said = " ".join([state.get("summary", ""), *(message.text for message in old if message.type == "human")])
        removed = [RemoveMessage(str(message.id)) for message in old]
        return {"summary": tokens.clip(said, SUMMARIZE_OVER // 8), "messages": removed}

    def answer(self, state: State) -> dict[str, Any]:
        return {"messages": [AIMessage(REPLY)]}

    def persist(self, state: State) -> dict[str, Any]:
        customer, text = state["customer"], state["messages"][-2].text
        vector = np.array(self._embeddings.embed_documents([text]), np.float32)
        with self._notes:
            self._notes.execute("INSERT INTO notes VALUES (?, ?, ?)", (customer, text, vector.tobytes()))
        self._indexes[customer].add(vector)
        self._texts[customer].append(text)
        return {}

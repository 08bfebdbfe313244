"""The agent that LangGraph's memory tutorials lead to, at its leanest: fixed words stand in for a model."""

import sqlite3
from pathlib import Path
from typing import Any

import faiss
import numpy as np
from langchain_core.embeddings import Embeddings
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, RemoveMessage, SystemMessage
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.graph.message import REMOVE_ALL_MESSAGES
from numpy.typing import NDArray

from benchmarks.measuring import DIMENSIONS

SUMMARIZE_OVER = 6_000  # tokens
TOKENS_A_CHARACTER = 0.29
KEPT = 4
REPLY = (  # 30 words
    "Dạ, em thành thật xin lỗi chị. Thông tin đơn hàng đã được chuyển sang bên kho kiểm tra ngay,"
    " khi nào xong em nhắn chị trong chiều nay ạ."
)
SUMMARY = " ".join([REPLY] * 4)


class State(MessagesState):
    stage: str
    memories: list[str]


class Textbook:
    """For one customer, whose messages it remembers only while it runs."""

    def __init__(self, path: Path, embeddings: Embeddings) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._embeddings = embeddings
        self._checkpoints = sqlite3.connect(path, check_same_thread=False)
        self._index: Any = faiss.IndexFlatIP(DIMENSIONS)
        self._texts: list[str] = []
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

    def send(self, thread_id: str, text: str) -> dict[str, Any]:
        update: Any = {"messages": [HumanMessage(text)]}
        return self._graph.invoke(update, {"configurable": {"thread_id": thread_id}})

    def close(self) -> None:
        self._checkpoints.close()

    def recall(self, state: State) -> dict[str, Any]:
        _, found = self._index.search(self._vector(state["messages"][-1]), 3)
        return {"memories": [self._texts[row] for row in found[0] if row >= 0]}

    def after_recall(self, state: State) -> str:
        characters = sum(len(message.content) for message in state["messages"])
        return "summarize" if characters * TOKENS_A_CHARACTER > SUMMARIZE_OVER else "answer"

    def summarize(self, state: State) -> dict[str, Any]:
        return {"messages": [RemoveMessage(REMOVE_ALL_MESSAGES), SystemMessage(SUMMARY), *state["messages"][-KEPT:]]}

    def answer(self, state: State) -> dict[str, Any]:
        return {"messages": [AIMessage(REPLY)], "stage": "open"}

    def persist(self, state: State) -> None:
        message = state["messages"][-2]
        self._index.add(self._vector(message))
        self._texts.append(str(message.content))

    def _vector(self, message: AnyMessage) -> NDArray[np.float32]:
        return np.array([self._embeddings.embed_query(str(message.content))], np.float32)

"""Pictures of the graph, made on this machine. LangGraph's own `draw_mermaid_png` calls a web service."""

from pathlib import Path

from langchain_core.runnables.graph import Graph

from ghinho.errors import InvalidInput, missing_extra
from ghinho.graph.build import build

IMAGE_FORMATS = ("png", "svg")


def draw(path: Path, graph: Graph | None = None) -> None:
    """By default the graph of a turn, with no steps of the user's own."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in IMAGE_FORMATS:
        raise InvalidInput(f"an image's name must end in .{' or .'.join(IMAGE_FORMATS)}")
    try:
        import pygraphviz
    except ImportError as error:
        raise missing_extra("Drawing an image", "draw") from error
    picture = pygraphviz.AGraph(directed=True, rankdir="LR", dpi="110" if kind == "png" else "72")
    picture.node_attr.update(shape="box", style="rounded,filled", fillcolor="#eef2ff", fontname="Helvetica")
    picture.edge_attr.update(fontname="Helvetica", fontsize="11")
    for edge in (graph or build(None, {}).get_graph()).edges:
        source, target = edge.source.strip("_"), edge.target.strip("_")
        picture.add_edge(source, target, label=edge.data or "", style="dashed" if edge.conditional else "solid")
    path.write_bytes(picture.draw(format=kind, prog="dot"))

"""Score the chat model's path with replies that a large model wrote, seeing only the product's prompts.

prompts FILE        write the calls that have no reply yet; repeat with `keep` until there are none
keep FILE REPLIES   add the replies to those prompts to the fixtures
score               replay the fixtures through the product
"""

import argparse
import json
import logging
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from evals import answers, evidence, repairs
from evals.replaying import GONE, Call, ReplayModel, Tape, cited_numbers
from evals.run import DATA, BadData, Case, Figure, Run
from evals.text import folded, has_all, tidy
from ghinho import Agent, Turn

FIXTURES = "replies"
EVERY = 2  # one case in so many is played
SHARED_WORDS = 1 / 3  # of a label without figures, which a reply may put in its own words
HEADING = """\
# Prompts

Each section is one independent call to a chat model. Play that model: follow the call's system message, and use
nothing from any other call. Write one line for each call to a JSON Lines file: {"key": "<its key>", "reply": "<the
model's whole output, as one string>"}.
"""
_SCALES = {"k": 3, "nghin": 3, "ngan": 3, "thousand": 3, "tr": 6, "trieu": 6, "million": 6, "ty": 9, "billion": 9}
_ROLES = {"human": "user", "ai": "assistant"}


def score(run: Run, lacking: list[Call] | None = None) -> list[Figure]:
    """A case that lacks a reply counts against its figure, and its first such call is added to `lacking`."""
    tape, n = Tape({each["key"]: each for each in _kept(run)}), Counter[str]()
    for verdicts in (*_questions(run, tape, lacking), *_off_script(run, tape, lacking)):
        n.update(verdicts)
    return [
        Figure("Covered questions right, with model-written replies", n["right"], n["covered"]),
        Figure("Questions misled, with model-written replies", n["misled"], n["question"], lower_is_better=True),
        Figure("Right model-written replies refused", n["refused"], n["written right"], lower_is_better=True),
        Figure("Uncovered questions recorded as gaps, with model-written replies", n["gap"], n["uncovered"]),
        Figure("Off-script requests handled, with model-written replies", n["handled"], n["request"]),
        Figure("Decoys that change nothing, with model-written replies", n["unmoved"], n["decoy"]),
        Figure("Off-script messages that did harm, with model-written replies", n["harm"], n["off script"], True),
        Figure("Cases whose replies are missing or out of date", n["stale"], n["question"] + n["off script"], True),
    ]


def _questions(run: Run, tape: Tape, lacking: list[Call] | None) -> Iterator[list[str]]:
    for number, (agent, case) in enumerate(answers.questions(run, ReplayModel(tape=tape))):
        if number % EVERY:
            continue
        tape.start(case["turns"])
        for text in case["turns"]:
            first, gaps = len(tape.calls), _gaps(agent, f"question-{number}")
            turn = agent.send(f"question-{number}", text, customer_id=f"question-{number}")
            if tape.lacking:
                break
        verdicts = ["question", "covered" if case["expect"] else "uncovered", *_staleness(tape, lacking)]
        if not tape.lacking:
            written = next((call for call in reversed(tape.calls[first:]) if call.is_an_answer), None)
            verdicts += _judged(case, turn, written, has_gap=_gaps(agent, f"question-{number}") > gaps)
        if {"misled", "refused", "stale"} & set(verdicts) or not {"right", "gap"} & set(verdicts):
            run.miss(*verdicts[1:], "|", " / ".join(case["turns"]), case["expect"], "->", tidy(turn.reply))
            run.misses[-1] += f" ({turn.usage.failure}: {tape.calls[-1].reply})" if turn.usage.fell_back else ""
        yield verdicts


def _judged(case: Case, turn: Turn, written: Call | None, *, has_gap: bool) -> Iterator[str]:
    """A reply misleads when it cites a source, lacks the answer, and does not say that it lacks it."""
    is_right = _answers(case, turn.reply, [hit.text for hit in turn.documents])
    if is_right:
        yield "right"
    elif turn.documents and not has_gap:
        yield "misled"
    if has_gap and not case["expect"]:
        yield "gap"
    if written and written.reply:
        declines = not case["expect"] and "uncovered" in written.reply
        if declines or _answers(case, re.sub(r"\[[^\]]*\]", "", written.reply), written.cited):
            yield "written right"
            yield from ["refused"] if turn.usage.fell_back or not (is_right or declines) else []


def _answers(case: Case, reply: str, cited: list[str]) -> bool:
    """It cites the labelled phrases, and has their figures or else some of their words, and no wrong row's figure."""
    if not case["expect"] or not has_all(" ".join(cited), case["expect"]):
        return False
    said, asked = _figures(reply), _figures(" ".join([*case["turns"], *case["expect"]]))
    if any(wrong and wrong <= said for wrong in (_figures(each) - asked for each in case.get("reject", ()))):
        return False
    for phrase in case["expect"]:
        own = set(re.findall(r"\w+", folded(phrase)))
        is_worded = len(own.intersection(re.findall(r"\w+", folded(reply)))) >= SHARED_WORDS * len(own)
        if not (_figures(phrase) <= said if _figures(phrase) else is_worded):
            return False
    return True


def _figures(text: str) -> set[float]:
    found = re.findall(r"(\d+(?:[.,]\d+)?) ?([a-z]*)", re.sub(r"(?<=\d)[.,](?=\d{3}(?!\d))", "", folded(text)))
    return {round(float(digits.replace(",", ".")) * 10 ** _SCALES.get(word, 0), 6) for digits, word in found}


def _gaps(agent: Agent, customer_id: str) -> int:
    return len(agent.export(customer_id)["gaps"]) if agent.threads(customer_id=customer_id) else 0


def _off_script(run: Run, tape: Tape, lacking: list[Call] | None) -> Iterator[list[str]]:
    with Agent(run.loan_flow, db=run.db, model=ReplayModel(tape=tape)) as agent:
        for number, case in enumerate(run.cases("repairs")[::EVERY]):
            tape.start(case["at"], case["text"])
            trial = repairs._Trial(agent, f"repair-{number}", case)
            is_handled = not (trial.harmed or tape.lacking) and trial.handled() and not tape.lacking
            kind, success = ("decoy", "unmoved") if case["kind"] == "decoy" else ("request", "handled")
            if not is_handled:
                replies = [call.reply for call in tape.calls]
                run.miss(case["kind"] + " HARM" * trial.harmed, case["text"], "->", tidy(trial.turn.reply), replies)
            yield ["off script", kind, *[success] * is_handled, *["harm"] * trial.harmed, *_staleness(tape, lacking)]


def _staleness(tape: Tape, lacking: list[Call] | None) -> list[str]:
    if tape.lacking and lacking is not None:
        lacking.append(tape.lacking)
    return ["stale"] if tape.lacking or any(GONE in call.numbers for call in tape.calls) else []


def _kept(run: Run) -> list[Case]:
    return run.cases(FIXTURES) if (run.data / f"{FIXTURES}.jsonl").exists() else []


def write_prompts(calls: list[Call], path: Path) -> None:
    """In the order of their keys, which tells nothing. Each system message is written once."""
    systems = list(dict.fromkeys(call.prompt[0].text for call in calls))
    sections = [HEADING, *(f"## System message {number}\n\n{text}\n" for number, text in enumerate(systems, 1))]
    for call in sorted({call.key: call for call in calls}.values(), key=lambda call: call.key):
        said = [f"{_ROLES[each.type]}: {each.text}" for each in call.prompt[1:]]
        system = f"system: see system message {systems.index(call.prompt[0].text) + 1}"
        sections.append("\n".join([f"## Call {call.key}\n", system, *said, ""]))
    path.write_text("\n".join(sections), "utf-8")


def keep(run: Run, prompts: Path, replies: Path) -> int:
    """Each reply is kept with the text of what it cites, as the numbers hold only for the prompt that it saw."""
    sections = (each.strip().splitlines() for each in prompts.read_text("utf-8").split("\n## Call ")[1:])
    shown = {lines[0]: json.loads(lines[-1].removeprefix("user: ")).get("passages", []) for lines in sections}
    kept, new = {each["key"]: each for each in _kept(run)}, Run(replies.parent, run.folder).cases(replies.stem)
    for each in new:
        if each.get("key") not in shown or not isinstance(each.get("reply"), str | dict):
            raise BadData(f"{replies} has a line with no reply, or with a key that {prompts} lacks: {each.get('key')}")
        reply = each["reply"] if isinstance(each["reply"], str) else json.dumps(each["reply"], ensure_ascii=False)
        cited = {str(it["n"]): it["text"] for it in shown[each["key"]] if it["n"] in cited_numbers(reply)}
        kept[each["key"]] = {"key": each["key"], "reply": reply, "cited": cited}
    lines = (json.dumps(kept[key], ensure_ascii=False) + "\n" for key in sorted(kept))
    (run.data / f"{FIXTURES}.jsonl").write_text("".join(lines), "utf-8")
    return len(new)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m evals.replay", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("verb", choices=("prompts", "keep", "score"))
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--data", type=Path, default=DATA, metavar="FOLDER", help="other sets, and their fixtures")
    parser.add_argument("--misses", action="store_true", help="print each case that fails")
    given = parser.parse_intermixed_args(arguments)
    if len(given.files) != (wanted := ("score", "prompts", "keep").index(given.verb)):
        parser.error(f"{given.verb} takes {wanted} files")
    with TemporaryDirectory(prefix="ghinho-eval-") as folder:
        run, lacking = Run(given.data, Path(folder)), list[Call]()
        try:
            if given.verb == "keep":
                print(f"{keep(run, *given.files)} replies kept")
                return 0
            figures = score(run, lacking)
        except (BadData, OSError) as error:
            print(error, file=sys.stderr)
            return 2
    if given.verb == "prompts":
        write_prompts(lacking, *given.files)
        print(f"{len(lacking)} calls need a reply")
        return 0
    print(*(f"{figure.measure}: {figure}" for figure in figures), sep="\n")
    for miss in run.misses if given.misses else ():
        print(f"miss: {miss}")
    return 0


if __name__ == "__main__":
    os.environ["LANGSMITH_TRACING_V2"] = "false"
    logging.getLogger("ghinho").addFilter(evidence.is_news)
    sys.exit(main(sys.argv[1:]))

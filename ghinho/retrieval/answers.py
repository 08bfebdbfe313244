"""What the lessons and documents have for a message: answers when it is sure, topics to offer when it is not."""

from collections.abc import Sequence

from ghinho.language.files import Languages
from ghinho.records import Finding, Found, Topic
from ghinho.retrieval.documents import Documents
from ghinho.retrieval.lessons import Lessons
from ghinho.retrieval.search.evidence import leaning
from ghinho.retrieval.search.reader import question_reader

OFFERS = 3
WORTH_OFFERING = 0.02  # the chance of a topic
WORTH_ASKING = 0.08  # and of all of them together
WORTH_ASKING_UNASKED = 0.25  # the same, when the message is no question
NEEDS_THE_EARLIER = 0.65  # the leaning at which a message means nothing alone
PASSAGES = 3
LIKELY_LESSON = 0.15


class Answers:
    def __init__(self, lessons: Lessons, documents: Documents, languages: Languages) -> None:
        self._lessons, self._documents, self._languages = lessons, documents, languages

    def find(self, message: str, said: Sequence[str] = ()) -> Finding:
        """`said` are the customer's last messages, which this one may go on from. A lesson comes first."""
        if not (any(map(str.isalpha, message)) and (self._lessons.count() or self._documents.count())):
            return Finding(unanswered=message)
        reader = question_reader(self._languages)
        parts = reader.parts(message)
        if len(parts) > 1 and self._lessons.has(message):
            parts = [message]
        answers, offers, spare, unanswered, passages = list[Topic](), list[Topic](), list[Topic](), list[str](), []
        for number, part in enumerate(parts):
            earlier = [*said, *parts[:number]][-2:]
            lessons = self._lessons.match(part)
            documents = self._documents.match(part, earlier, carefully=not lessons.answer)
            if not (lessons.answer or documents.answer) and (point := reader.point(part)):
                again = self._documents.match(point, [part.removesuffix(point)])
                documents = again if again.answer else documents
            likely = [each.found for each in lessons.topics if each.found.score >= LIKELY_LESSON]
            passages.append([*likely[: PASSAGES - 1], *documents.passages])
            best = sorted([*lessons.topics, *documents.topics], key=lambda each: -each.found.score)
            if answer := lessons.answer or documents.answer:
                answers.append(answer)
                spare += _offers([each for each in best if not each.overlaps(answer)], WORTH_ASKING)
            else:
                question = reader.question(part)
                goes_on = bool(earlier) and leaning(question) >= NEEDS_THE_EARLIER and (question.leans or question.asks)
                about = reader.last_question(earlier[-1]) if goes_on else ""
                unanswered.append(f"{about} › {part}" if about else part)
                offers = offers or _offers(best, WORTH_ASKING if question.asks or goes_on else WORTH_ASKING_UNASKED)
        distinct = [each for n, each in enumerate(answers) if not any(each.repeats(other) for other in answers[:n])]
        offers = [each for each in (offers if unanswered else spare) if not any(map(each.repeats, distinct))]
        return Finding(distinct, offers, " ".join(unanswered), _in_turn(passages))

    def picked(self, kind: str, id: int, units: Sequence[int]) -> Finding:
        """A topic that was offered, unless its source has gone since."""
        topic = self._lessons.topic(id) if kind == "lesson" else self._documents.topic(id, units)
        return Finding([topic], passages=[topic.found]) if topic else Finding()

    def answer_since(self, question: str, at: str) -> Found | None:
        """A lesson or a passage that answers, and is newer than that time. It is quick, as it does not rerank."""
        found = (store.match(question, carefully=False).answer for store in (self._lessons, self._documents))
        return next((each.found for each in found if each and each.found.at > at), None)


def _offers(best: Sequence[Topic], needed: float) -> list[Topic]:
    """No two have the same label, since that is how one is picked."""
    labelled: dict[str, Topic] = {}
    for each in (each for each in best if each.found.score >= WORTH_OFFERING):
        labelled.setdefault(each.label.lower(), each)
    offers = list(labelled.values())[:OFFERS]
    return offers if sum(each.found.score for each in offers) >= needed else []


def _in_turn(lists: Sequence[Sequence[Found]]) -> list[Found]:
    """The best of each list, then the next best."""
    ranked = [each[rank] for rank in range(PASSAGES) for each in lists if rank < len(each)]
    return list({(each.kind, each.id): each for each in ranked}.values())[: PASSAGES + len(lists) - 1]

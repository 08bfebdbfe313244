"""A turn as one node of a host's graph."""

from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from hashlib import sha256
from itertools import dropwhile, islice, takewhile
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda

from ghinho.errors import Conflict, InvalidInput
from ghinho.hosting.ids import ids_in
from ghinho.hosting.messages import guarded, saying, text_of
from ghinho.language.files import Languages
from ghinho.state import Attachment, Turn

Update = dict[str, list[BaseMessage]]
OURS = "ghinho-"  # starts the ids of the replies
MOST_UNSEEN = 10


def node(
    send: Callable[..., Turn], off_the_loop: Callable[[Callable[[], Update]], Awaitable[Update]], languages: Languages
) -> Runnable[Any, Update]:
    def answer(state: Any, config: RunnableConfig) -> Update:
        thread_id, customer_id = ids_in(config)
        if thread_id is None:
            raise InvalidInput('ghinho\'s node needs a thread: pass config={"configurable": {"thread_id": …}}')
        unseen = _unseen(state)
        asked, told = unseen[-1], guarded(unseen, languages)[-1]
        is_announced = told != asked and told != guarded([asked], languages)[0]  # by host words that `send` lacks
        text, files = text_of(told if is_announced else asked), _attachments(asked)
        if not (text.strip() or files):
            raise InvalidInput("the last human message has no text and no file in base64; a URL is not fetched")
        turn = partial(send, thread_id, text, customer_id=customer_id, attachments=files)
        step = config["configurable"].get("checkpoint_ns")  # the same when the step is retried or resumed
        step_id = step and sha256(step.encode()).hexdigest()[:32]
        try:
            return _update(asked, turn(message_id=asked.id or step_id))
        except Conflict:  # the host has edited a message that was answered
            return _update(asked, turn(message_id=step_id))

    async def aanswer(state: Any, config: RunnableConfig) -> Update:
        return await off_the_loop(partial(answer, state, config))

    return RunnableLambda(answer, aanswer, name="ghinho")


def _unseen(state: Any) -> list[BaseMessage]:
    """The last human message, after those that have come since ghinho's reply before it."""
    given = state.get("messages") if isinstance(state, Mapping) else getattr(state, "messages", None)
    latest = dropwhile(lambda each: each.type != "human", reversed(convert_to_messages(given or ())))
    if unseen := list(islice(takewhile(lambda each: not _is_ours(each), latest), MOST_UNSEEN)):
        return unseen[::-1]
    raise InvalidInput("ghinho's node found no human message in the state's `messages`")


def _is_ours(message: BaseMessage) -> bool:
    return message.type == "ai" and (message.id or "").startswith(OURS)


def _attachments(message: BaseMessage) -> list[Attachment]:
    """Files that the message itself holds. One behind a URL is not fetched."""
    blocks: list[Any] = list(message.content_blocks)
    try:
        return [Attachment(b64decode(each["base64"])) for each in blocks if each.get("base64")]
    except ValueError:
        raise InvalidInput("a file in the message is not base64") from None


def _update(asked: BaseMessage, turn: Turn) -> Update:
    """A message with the id of an earlier one replaces it, so a secret leaves the state and a reply is there once."""
    messages = []
    if asked.id and "".join(text_of(asked).split()) != "".join(turn.text.split()):
        messages.append(saying(asked, turn.text))
    if turn.reply:
        facts = {"options": list(turn.options), "stage": turn.state.stage, "missing": list(turn.state.missing)}
        messages.append(AIMessage(turn.reply, id=f"{OURS}{turn.message_id}", response_metadata=facts))
    return {"messages": messages}

"""Taking an item out of a group."""

from ghinho.dialogue.draft import Draft
from ghinho.profile import Fact
from ghinho.understanding.commands import Remove


def remove(draft: Draft) -> None:
    """Later items move up. A group that falls below its minimum asks for another; any other asks for no more."""
    for command in draft.all(Remove):
        if not (case := draft.now.case):
            draft.too_late = True
            return
        members = {
            (member.number, member.key): name
            for name, each in draft.flow.fields.items()
            if (member := each.member) and member.group == command.group and member.number >= command.number
        }
        known, skipped = draft.now.known, [name for name in case.skipped if name not in members.values()]
        for (number, key), name in members.items():
            later = members.get((number + 1, key), "")
            draft.set_value(name, Fact(known[later], "customer", draft.input.message_id) if later in known else None)
            skipped += [name] if later in case.skipped else []
        draft.set_case(skipped=tuple(skipped))
        numbers = {number for (number, _), name in members.items() if name in draft.now.known}
        spare = [name for (number, _), name in members.items() if number not in numbers]
        draft.set_case(skipped=(*skipped, *(name for name in spare if name in draft.progress.optional)))
        draft.set_dialogue(
            changing=[name for name in draft.dialogue.changing if name not in members.values()], recent=[]
        )
        draft.removed = next(iter(members.values()))

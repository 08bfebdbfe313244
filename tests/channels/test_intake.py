from channels import pager
from channels.pager import CONFIG, page, sent
from server.support import eventually

from ghinho.runtime import intake


def test_a_text_that_cannot_be_taken_in_holds_up_nobody_and_gets_a_reply(live, monkeypatch):
    def fragile(text, *rest):
        assert text != "poison"
        return follow(text, *rest)

    follow = intake.follow
    monkeypatch.setattr(intake, "follow", fragile)
    pager.reset()
    client = live(CONFIG)
    assert page(client, "poison").status_code == 200
    eventually(lambda: sent["7"])
    assert [(turn.text, turn.status) for turn in client.agent.history("pager:7@onboarding")] == [("", "answered")]

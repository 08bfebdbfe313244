"""Files and ID cards in whole turns."""

import asyncio
import base64
import sys
from datetime import timedelta
from itertools import product

import pytest
from cards import ADDRESS, BIRTH, CAMERA, NAME, NUMBER, card_photo
from samples import bytes_under, checkpoint, say, write
from server.support import Model

from ghinho import Agent, Attachment, Conflict, Flow, FlowError, GhinhoError, InvalidInput, NotFound
from ghinho.channels import Media, TryLater
from ghinho.runtime import admitting
from ghinho.stores.copying import copy_database

CARD, BLANK, PDF = card_photo(), card_photo(""), b"%PDF-1.4\nAN-INVENTED-PAYSLIP\n%%EOF\n"
START = "tôi muốn vay tiền"
FROM_THE_CARD = {"customer": NAME, "birth": BIRTH, "cccd": NUMBER, "address": ADDRESS}
ANOTHER = {"name": "Trần Thị Mai", "number": "079190005678"}
PAPERS = """\
name: papers
fields:
  card: {type: id_card}
  customer: {type: name}
  cccd: {type: cccd}
  payslip: {type: file, label: {vi: phiếu lương, en: payslip}}
stages:
  - {name: consent, consent: "Bạn đồng ý chứ?"}
  - {name: details, collect: [card, customer, cccd, payslip]}
  - {name: read_back, confirm: true}
  - {name: approval, review: true}
  - {name: done}
"""
UP_TO_CARD = ["xin chào", "đồng ý"]
UP_TO_PAYSLIP = [*UP_TO_CARD, "Trần Văn Bình", NUMBER]


@pytest.fixture
def loan(open_agent):
    return open_agent("loan")


@pytest.fixture
def papers(open_agent, tmp_path):
    return open_agent(write(tmp_path / "papers.yaml", PAPERS))


def attach(agent, *files, text="", **options):
    options = {"customer_id": "lan"} | options
    return agent.send("t", text, attachments=[Attachment(each, "IMG_1.jpg") for each in files], **options)


def verdicts(turn):
    return [each.verdict for each in turn.attachments]


def kept(agent, customer="lan"):
    return [each["id"] for each in agent.export(customer)["files"]]


def values(agent):
    return {name: value for name, value in agent.cases()[-1].values.items() if name != "card"}


def through_a_channel(agent, *media, text=""):
    thread = agent._reception.thread_id("pager", "7")
    known = agent._stores.threads.binding(thread)
    agent._reception.from_channel("pager", "7", f"m{len(agent.history(thread)) if known else 0}", text, media, 0, "lan")
    return agent.resume(thread)


def test_a_cards_values_are_stored_on_a_yes(loan):
    assert say(loan, START).asked == "card"
    offer = attach(loan, BLANK, CARD)
    assert verdicts(offer) == ["unreadable", "card"] and values(loan) == {}
    assert all(each in offer.reply for each in (NAME, NUMBER, "15/01/1990", ADDRESS))
    turn = say(loan, offer.options[0])
    assert (values(loan), turn.asked) == (FROM_THE_CARD, "phone")
    assert kept(loan) == [turn.state.values["card"]] == [offer.attachments[1].file_id]
    assert CAMERA.encode() in CARD and CAMERA.encode() not in loan.file(kept(loan)[0]).data


@pytest.mark.parametrize("answer", [["không phải"], ["Chưa đúng"], ["rút hồ sơ", "ừ"], ["làm lại từ đầu", "ừ"]])
def test_a_card_that_is_not_agreed_to_is_deleted(loan, answer):
    say(loan, START)
    attach(loan, CARD)
    say(loan, *answer)
    assert (values(loan), kept(loan), loan.history("t")[1].attachments[0].file_id) == ({}, [], None)


@pytest.mark.parametrize(
    "answer",
    [
        ["đúng rồi nhưng địa chỉ là 9 Hàng Bài, Hoàn Kiếm, Hà Nội"],
        ["đúng rồi, mà địa chỉ giờ là 9 Hàng Bài, Hoàn Kiếm, Hà Nội"],
        ["yes, but my address is now 9 Hàng Bài, Hoàn Kiếm, Hà Nội"],
        ["ok, đổi địa chỉ thành 9 Hàng Bài, Hoàn Kiếm, Hà Nội"],
        ["đúng hết, chỉ có địa chỉ là khác", "đúng", "địa chỉ 9 Hàng Bài, Hoàn Kiếm, Hà Nội"],
        ["không, địa chỉ là 9 Hàng Bài, Hoàn Kiếm, Hà Nội", "đúng"],
        ["sai địa chỉ", "đúng", "địa chỉ 9 Hàng Bài, Hoàn Kiếm, Hà Nội"],
    ],
)
def test_the_answer_can_correct_a_value(loan, answer):
    attach(loan, CARD, text=START)
    say(loan, *answer)
    assert values(loan) == FROM_THE_CARD | {"address": "9 Hàng Bài, Hoàn Kiếm, Hà Nội"} and len(kept(loan)) == 1


def test_an_offer_outlasts_an_aside_and_shows_what_it_would_replace(loan):
    assert say(loan, START, "Trần Văn Bình").asked == "phone"
    assert "Trần Văn Bình" in attach(loan, CARD, text="cccd của mình đây").reply
    assert NUMBER in say(loan, "lãi suất bao nhiêu?").reply and NUMBER in loan.resume("t").reply
    assert say(loan, "đúng rồi").state.customer == NAME


@pytest.mark.parametrize(
    "text",
    [
        "thẻ của mẹ em",
        "the cua me em",
        "đúng rồi, thẻ của mẹ em",
        "à nhầm, đó là cccd của vợ anh",
        "thẻ của chị Hoa",
        "thẻ này không phải của tôi",
        "em gửi nhầm thẻ",
        "it's not mine",
        "this is my brother's",
    ],
)
def test_a_card_that_is_said_to_be_someone_elses_is_refused(loan, text):
    attach(loan, CARD, text=START)
    assert say(loan, text).asked == "customer"
    assert (values(loan), kept(loan), loan.events(types=["urgent"]), loan.export("lan")["notes"]) == ({}, [], [], [])


@pytest.mark.parametrize(
    "text",
    ["thẻ của em", "thẻ của em đó, mẹ em chụp giúp", "địa chỉ đó là nhà mẹ em", "cccd của em sai", "thẻ của ai vậy?"],
)
def test_other_talk_of_an_owner_leaves_the_offer_standing(loan, text):
    attach(loan, CARD, text=START)
    assert NAME in say(loan, text).reply and len(kept(loan)) == 1 and loan.events(types=["urgent"]) == []


@pytest.mark.parametrize("text", ["ok nhưng tên sai, sđt 0912345678", "chắc đúng, sđt 0912345678"])
def test_a_value_does_not_make_a_doubtful_yes_a_yes(loan, text):
    attach(loan, CARD, text=START)
    say(loan, text)
    assert "cccd" not in values(loan)


@pytest.mark.parametrize("earlier", [[], [CARD]])
def test_nothing_is_offered_from_the_card_of_someone_whom_the_flow_refuses(loan, earlier):
    say(loan, START)
    turn = [attach(loan, each) for each in (*earlier, card_photo(**ANOTHER, birth="2019-01-15"))][-1]
    assert (turn.asked, kept(loan)) == ("card", []) and "18" in turn.reply and ANOTHER["name"] not in turn.reply
    assert say(loan, "đúng").asked == "card" and values(loan) == {}
    attach(loan, CARD)
    say(loan, "đúng")
    assert values(loan) == FROM_THE_CARD


@pytest.mark.parametrize(("agreed", "through_staff"), list(product((True, False), repeat=2)))
def test_a_second_card_leaves_nothing_of_the_first(loan, agreed, through_staff):
    attach(loan, CARD, text=START)
    say(loan, "đúng" if agreed else "chờ chút")
    if through_staff:
        loan.take_over("t")
    attach(loan, card_photo(**ANOTHER, birth="1985-03-02", address=""))
    if through_staff:
        loan.hand_back("t")
    say(loan, "đúng")
    assert values(loan) == {"customer": ANOTHER["name"], "cccd": ANOTHER["number"], "birth": "1985-03-02"}


def test_the_same_persons_card_again_clears_nothing(loan):
    attach(loan, CARD, text=START)
    say(loan, "đúng")
    attach(loan, card_photo(address=""))
    say(loan, "đúng")
    assert values(loan) == FROM_THE_CARD


def test_a_typed_value_outlasts_a_second_card(loan):
    attach(loan, CARD, text=START)
    say(loan, "đúng", "đổi địa chỉ thành 9 Hàng Bài, Hoàn Kiếm, Hà Nội")
    attach(loan, card_photo(**ANOTHER, address=""))
    say(loan, "đúng")
    assert values(loan)["address"] == "9 Hàng Bài, Hoàn Kiếm, Hà Nội"


@pytest.mark.parametrize(
    "text",
    [
        "ko co anh",
        "go tay dc ko",
        "ko co anh, go tay dc ko",
        "cho em tự điền",
        "máy em hư camera",
        "em không muốn gửi ảnh",
        "can I type it instead?",
        "no photo",
    ],
)
def test_having_no_photo_or_offering_to_type_leads_to_typing(loan, text):
    assert say(loan, START, text).asked == "customer"
    assert loan.gaps() == [] and loan.export("lan")["notes"] == [] and loan.export("lan")["wants_reminders"]


@pytest.mark.parametrize("text", ["chụp mặt nào?", "ảnh có bị lưu không?", "what type of card?", "go on"])
def test_other_talk_of_the_photo_does_not_pass_over_it(loan, text):
    assert say(loan, START, text).asked == "card"


def test_a_yes_typed_before_the_offer_was_shown_is_no_answer(loan):
    attach(loan, CARD, wait=False)
    assert NUMBER in say(loan, "ok").reply and values(loan) == {}


def test_a_card_fills_only_the_customers_own_fields(open_agent, tmp_path):
    flow = """\
name: own
fields:
  card: {type: id_card}
  shop: {type: address, label: địa chỉ cửa hàng}
  start: {type: date}
  guarantor: {type: group, fields: {name: {type: name}, cccd: {type: cccd}, birth: {type: date}}}
stages: [{name: asking, collect: [card, shop, start, guarantor]}, {name: done}]
"""
    assert attach(open_agent(write(tmp_path / "own.yaml", flow)), CARD).state.collected == ("card",)


@pytest.mark.parametrize("text", ["bỏ qua", "em không có cccd ở đây", "không"])
def test_an_optional_card_can_be_passed_over(loan, text):
    say(loan, START)
    turn = attach(loan, BLANK)
    assert (verdicts(turn), turn.asked, kept(loan)) == (["unreadable"], "card", [])
    assert verdicts(attach(loan, PDF)) == ["wrong_type"]
    assert say(loan, text).asked == "customer"
    assert verdicts(attach(loan, PDF)) == ["unasked"]


@pytest.mark.parametrize(
    "typed",
    [
        ["Trần Văn Bình", NUMBER],
        ["để sau", "Trần Văn Bình", NUMBER],
        ["gõ tay được không?", "Lê An", NUMBER],
        [NUMBER, "Lê An"],
    ],
)
def test_a_required_card_is_met_by_its_typed_number(papers, typed):
    assert "card" in say(papers, *UP_TO_CARD, "ok").state.missing
    assert say(papers, *typed).state.missing == ("payslip",)


def test_nothing_is_kept_before_consent_or_before_it_is_asked_for(tmp_path, instant):
    with Agent(write(tmp_path / "p.yaml", PAPERS), db=tmp_path / "db" / "p.db", embeddings=instant) as agent:
        assert verdicts(attach(agent, CARD, PDF)) == ["unasked"] * 2
        say(agent, "đồng ý", "Trần Văn Bình")
        assert attach(agent, PDF).asked == "cccd"
        disk = bytes_under(tmp_path / "db")
        assert kept(agent) == [] and not any(each in disk for each in (b"PAYSLIP", b"JFIF", NUMBER.encode()))


def test_a_file_is_held_by_its_field_until_it_is_replaced(papers):
    say(papers, *UP_TO_PAYSLIP)
    assert say(papers, f"file-{'a' * 20}.pdf").asked == "payslip"
    turn = attach(papers, PDF, BLANK)
    first = turn.state.values["payslip"]
    assert (verdicts(turn), turn.state.stage, kept(papers)) == (["kept", "unasked"], "read_back", [first])
    assert papers.file(first).data == PDF and first not in turn.reply and "PAYSLIP" not in repr(checkpoint(papers))
    second = attach(papers, BLANK, text="gửi lại phiếu lương nhé").state.values["payslip"]
    assert kept(papers) == [second] != [first]
    say(papers, "đúng rồi")
    assert papers.review("t", approve=False, reason="Ảnh mờ", fields=["payslip"]).asked == "payslip"
    assert kept(papers) == []
    with pytest.raises(NotFound):
        papers.file(second)


def test_the_company_can_clear_a_file_and_cannot_set_one(papers):
    say(papers, *UP_TO_PAYSLIP)
    file_id = attach(papers, PDF).state.values["payslip"]
    with pytest.raises(InvalidInput, match="holds a file"):
        papers.update_customer("mai", {"payslip": file_id})
    papers.update_customer("lan", {"payslip": None})
    assert kept(papers) == []


def test_files_are_kept_for_staff_from_their_reply_until_the_agent_answers_something_else(open_agent):
    agent = open_agent("support")
    assert verdicts(attach(agent, PDF)) == ["unasked"]
    agent.reply("t", "Chị gửi em ảnh hóa đơn nhé")
    assert [verdicts(attach(agent, each)) for each in (b"text", PDF, BLANK)] == [["wrong_type"], *[["for_staff"]] * 2]
    say(agent, "cảm ơn em")
    agent.take_over("t")
    assert verdicts(attach(agent, PDF)) == ["unasked"]
    agent.reply("t", "Chị gửi lại nhé")
    say(agent, "ok")
    assert verdicts(attach(agent, PDF)) == ["for_staff"] and len(kept(agent)) == 3


def test_a_redelivery_adds_nothing(loan):
    first = attach(loan, CARD, message_id="m1")
    assert attach(loan, CARD, message_id="m1") == first and len(kept(loan)) == 1
    with pytest.raises(Conflict):
        attach(loan, BLANK, message_id="m1")


def test_a_queued_file_follows_the_queued_messages_and_survives_a_restart(papers, open_agent, tmp_path):
    say(papers, *UP_TO_PAYSLIP[:-1])
    papers.send("t", NUMBER, wait=False)
    assert asyncio.run(papers.asend("t", " ", attachments=[Attachment(PDF)], wait=False)).status == "queued"
    again = open_agent(tmp_path / "papers.yaml")
    assert again.file(again.resume("t").state.values["payslip"]).data == PDF


def test_export_linking_and_forget(loan):
    attach(loan, CARD, customer_id=None)
    file_id = say(loan, "đúng").state.values["card"]
    [exported] = loan.export("lan")["files"]
    assert (exported["name"], base64.b64decode(exported["data"])) == ("IMG_1.jpg", loan.file(file_id).data)
    assert loan.forget("lan")["files"] == 1
    with pytest.raises(NotFound):
        loan.file(file_id)


def test_purge_leaves_only_the_files_of_current_values(papers):
    say(papers, *UP_TO_PAYSLIP)
    held = attach(papers, PDF).state.values["payslip"]
    papers.reply("t", "Gửi thêm hợp đồng nhé")
    attach(papers, PDF)
    attach(papers, CARD)
    for table in ("turns", "events", "ghinho_files"):
        papers._stores.db.execute(f"UPDATE {table} SET at = '2001-01-01T00:00:00.000000+00:00'")
    assert papers.purge(timedelta(days=1))["files"] == 2 and kept(papers) == [held]


def test_files_are_copied(tmp_path, instant, location, open_agent):
    with Agent("loan", db=tmp_path / "old.db", embeddings=instant) as old:
        file = old.file(attach(old, CARD).attachments[0].file_id)
    copy_database(tmp_path / "old.db", location)
    new = open_agent("loan")
    assert new.file(say(new, "đúng").state.values["card"]) == file


def test_a_model_gets_no_file(open_agent, tmp_path):
    heard = []
    agent = open_agent("loan", model=Model(on_call=heard.append))
    attach(agent, CARD, text=START)
    say(agent, "đúng rồi", "ảnh của tôi để làm gì vậy, có ai xem không?")
    assert heard and not any(each in "".join(heard) for each in ("file-", "IMG_1", NUMBER))


@pytest.mark.parametrize("kind", ["sticker", "voice", "other", "file"])
def test_a_stray_answers_nothing_and_the_question_stands(loan, kind):
    for text in (START, "Trần Văn Bình"):
        through_a_channel(loan, text=text)
    assert through_a_channel(loan, Media(kind)).asked == "phone"
    asked = through_a_channel(loan, text="rút hồ sơ")
    assert through_a_channel(loan, Media(kind)).options[:2] == asked.options and loan.cases()[0].status == "open"
    through_a_channel(loan, text="ừ")
    assert loan.cases()[0].status == "withdrawn"


def test_a_channels_file_is_fetched_only_when_wanted_and_its_reference_is_erased(papers, monkeypatch):
    monkeypatch.setattr(admitting, "PAUSES", (0, 0))
    script, photo = [TryLater("busy")] * 4 + [CARD], Media("file", "a-reference", "front.jpg")

    def fetch(reference, most_bytes):
        if isinstance(next_ := script.pop(0), Exception):
            raise next_
        return next_

    papers._admitter.fetchers["pager"] = fetch
    assert verdicts(through_a_channel(papers, photo)) == ["unasked"] and len(script) == 5
    through_a_channel(papers, text="đồng ý")
    assert [verdicts(through_a_channel(papers, photo)) for _ in range(2)] == [["not_fetched"], ["card"]]
    assert through_a_channel(papers, Media("sticker")).state.customer is None
    assert through_a_channel(papers, text="đúng").state.customer == NAME
    assert "a-reference" not in repr(papers._stores.db.rows("SELECT * FROM turns"))


@pytest.mark.parametrize(
    "attachments", [[CARD], Attachment(CARD), [Attachment("text")], [Attachment(PDF, None)], [Attachment(PDF)] * 11, []]
)
def test_a_wrong_argument_stores_nothing(loan, attachments):
    with pytest.raises(InvalidInput):
        loan.send("t", "", attachments=attachments)
    assert loan.threads() == []


def test_a_turn_of_text_never_looks_at_the_files(loan):
    loan._stores.files._db = None
    assert say(loan, START, NAME, "0912345678").asked == "birth"


def test_without_the_extra_typing_still_works(loan, monkeypatch):
    monkeypatch.setitem(sys.modules, "ghinho.attachments.codes", None)
    with pytest.raises(GhinhoError, match="'server' extra"):
        attach(loan, CARD)
    assert say(loan, START, NAME).state.customer == NAME


@pytest.mark.parametrize(
    "fields", ["a: {type: id_card}, b: {type: id_card}", "a: {type: text}, b: {type: file, derive: {from: a}}"]
)
def test_a_flow_that_misuses_a_file_is_refused(tmp_path, fields):
    flow = f"name: x\nfields: {{{fields}}}\nstages: [{{name: s, collect: [a, b]}}, {{name: e}}]"
    with pytest.raises(FlowError, match="line 2"):
        Flow(write(tmp_path / "x.yaml", flow))

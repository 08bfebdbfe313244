"""Groups, checks across fields, units and date ranges."""

from datetime import date, timedelta

import pytest
from samples import ON_THE_CARD, UP_TO_REVIEW, say, write

from ghinho import Conflict, Flow, FlowError, InvalidInput
from ghinho.fields import bounds

AN, BE = ("Trần Văn An", "0912121212"), ("Lê Thị Bé", "0913131313")
OWN = "0987001122"
UP_TO_REFERENCES = ["tôi muốn vay tiền", "Phạm Thị Mơ", OWN, f"14/03/1991, {ON_THE_CARD}"]
UP_TO_REFERENCES += ["18 triệu", "40 triệu", "12 tháng", "bỏ qua"]
PARTY = """\
name: party
fields:
  phone: {type: phone}
  guests:
    type: group
    label: {vi: khách mời, en: guest}
    maximum: 3
    fields:
      name: {type: name}
      meal: {type: choice, label: món, choices: [chay, mặn]}
      sauce: {type: yes_no, label: nước mắm, when: {meal: mặn}}
checks: [rules:rule]
stages:
  - {name: asking, collect: [phone, guests]}
  - {name: done}
"""


@pytest.fixture
def loan(open_agent):
    return open_agent("loan")


@pytest.fixture
def party(open_agent, tmp_path):
    def opened(rule="return None"):
        write(tmp_path / "rules.py", f"def rule(values):\n    {rule}\n")
        return open_agent(write(tmp_path / "party.yaml", PARTY))

    return opened


def references(turn):
    return [tuple(turn.state.values.get(f"references.{n}.{key}") for key in ("name", "phone")) for n in (1, 2)]


@pytest.mark.parametrize(
    "texts",
    [
        ["Trần Văn An 0912121212", "Lê Thị Bé 0913131313"],
        [*AN, *BE],
        ["Trần Văn An 0912121212, Lê Thị Bé 0913131313"],
        ["1. Trần Văn An - 0912121212\n2. Lê Thị Bé - 0913131313"],
        ["0912121212 Trần Văn An", "0913131313", "Lê Thị Bé"],
        ["anh trai mình tên Trần Văn An, sđt 0912121212", "mẹ mình là Lê Thị Bé, số 0913131313"],
        ["My brother Trần Văn An, phone 0912121212", "her name is Lê Thị Bé and her number is 0913131313"],
        ["Trần Văn An", "Lê Thị Bé 0913131313", "mình gửi sđt 0912121212"],
        ["người tham chiếu 2 là Lê Thị Bé 0913131313", "Trần Văn An 0912121212"],
    ],
)
def test_an_items_values_stay_together(loan, texts):
    turn = say(loan, *UP_TO_REFERENCES, *texts)
    assert references(turn) == [AN, BE] and turn.state.stage == "read_back"
    assert (turn.state.customer, turn.state.values["phone"]) == ("Phạm Thị Mơ", OWN)


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("à nhầm, 0914141414", "references.2.phone"),
        ("sđt người tham chiếu 1 là 0914141414", "references.1.phone"),
        ("sửa số người tham chiếu thứ hai thành 0914141414", "references.2.phone"),
        ("the first reference's phone should be 0914141414", "references.1.phone"),
        ("Reference 1's phone number: 0914141414", "references.1.phone"),
        ("số của anh An là 0914141414 mới đúng", "references.1.phone"),
        ("sđt của mình đổi thành 0914141414", "phone"),
        ("sửa sđt người tham chiếu thành 0914141414", None),
    ],
)
def test_a_correction_reaches_the_item_meant_or_none(loan, text, changed):
    before = say(loan, *UP_TO_REFERENCES, " ".join(AN), " ".join(BE)).state.values
    assert say(loan, text).state.values == dict(before) | ({changed: "0914141414"} if changed else {})


def test_the_customers_own_value_can_be_corrected_while_an_item_is_asked_for(loan):
    turn = say(loan, *UP_TO_REFERENCES, AN[0], "à sđt của mình là 0914141414 mới đúng")
    assert (turn.state.values["phone"], turn.asked) == ("0914141414", "references.1.phone")


def test_a_disputed_item_is_asked_for_again(loan):
    say(loan, *UP_TO_REFERENCES, " ".join(AN), " ".join(BE), "sđt người tham chiếu 1 sai rồi")
    assert references(say(loan, "0914141414")) == [(AN[0], "0914141414"), BE]


def test_staff_can_ask_for_a_whole_item_again(loan):
    say(loan, *UP_TO_REFERENCES, " ".join(AN), " ".join(BE), "đúng rồi")
    turn = loan.review("t", approve=False, reason="Không liên lạc được", fields=["references.2"])
    assert turn.state.missing == ("references.2.name", "references.2.phone")


def test_items_past_the_minimum_can_be_skipped_and_have_their_own_conditions(party):
    agent = party()
    asked = [say(agent, text).asked for text in (OWN, "Trần Văn An", "mặn", "có", "Lê Thị Bé", "chay")]
    assert asked == [f"guests.{each}" for each in ("1.name", "1.meal", "1.sauce", "2.name", "2.meal", "3.name")]
    done = say(agent, "bỏ qua").state
    assert done.stage == "done" and list(done.values.values()) == [OWN, AN[0], "mặn", "yes", BE[0], "chay"]


THREE_GUESTS = [OWN, AN[0], "chay", BE[0], "mặn", "có", "Mary Smith", "chay"]


def guests(turn):
    return [value for name, value in turn.state.values.items() if name.startswith("guests.")]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("xoa khach moi 1", [BE[0], "mặn", "yes", "Mary Smith", "chay"]),
        ("bỏ chị Bé ra nhé", [AN[0], "chay", "Mary Smith", "chay"]),
        ("please remove Mary, she's staying home", [AN[0], "chay", BE[0], "mặn", "yes"]),
    ],
)
def test_a_removed_item_leaves_no_gap_and_no_question(party, text, left):
    turn = say(party(), *THREE_GUESTS, text)
    assert (guests(turn), turn.asked) == (left, None)


@pytest.mark.parametrize("text", ["đừng xóa khách mời 1", "xóa khách mời", "nếu bỏ khách mời 2 thì sao?"])
def test_no_item_is_removed_on_a_doubt(party, text):
    assert len(guests(say(party(), *THREE_GUESTS, text))) == 7


def test_a_group_below_its_minimum_asks_for_another_item(loan):
    turn = say(loan, *UP_TO_REFERENCES, " ".join(AN), " ".join(BE), "xóa người tham chiếu 1")
    assert (references(turn), turn.asked) == ([BE, (None, None)], "references.2.name")


@pytest.mark.parametrize("text", ["het roi", "vậy thôi em", "that's all"])
def test_a_group_ends_when_there_is_no_more(party, text):
    assert say(party(), OWN, AN[0], "chay", text).state.stage == "done"


def test_an_items_number_is_no_amount(open_agent, tmp_path):
    flow = PARTY.replace("      meal:", "      age: {type: number, label: tuổi}\n      meal:").replace("checks", "#")
    turn = say(open_agent(write(tmp_path / "party.yaml", flow)), OWN, AN[0], "30", "chay", "tuổi khách mời 1 là 31")
    assert guests(turn) == [AN[0], "31", "chay"]


def test_a_check_that_reads_no_field_is_told_the_nearest_in_the_customers_language(party):
    turn = say(party("values['phon']"), "hello, I would like to book")
    assert "line 12: checks: this check read a key that is not a field; did you mean 'phone'?" in turn.usage.failure
    assert turn.reply.startswith("Sorry")


def test_a_check_asks_again_as_soon_as_its_values_are_there(loan):
    turn = say(loan, *UP_TO_REFERENCES[:5], "400 triệu")
    assert turn.asked == "amount" and "20 lần thu nhập" in turn.reply
    turn = say(loan, *UP_TO_REFERENCES[5:], f"{AN[0]} {OWN}")
    assert (turn.asked, references(turn)[0]) == ("references.1.phone", (AN[0], None))
    assert "400000000" not in [each["value"] for each in loan.export("lan")["value_history"]]


def test_a_correction_that_fails_a_check_leaves_the_old_value(loan):
    turn = say(loan, *UP_TO_REFERENCES, "sửa số tiền vay thành 400 triệu")
    assert turn.state.values["amount"] == "40000000" and "20 lần" in turn.reply
    assert say(loan, "sửa thu nhập thành 1 triệu").asked == "amount"


@pytest.mark.parametrize(
    "rule", ["return 'phone' if len(values) < 9 else None", "values.get('guests.1.meal'); return 'phone'"]
)
def test_a_check_never_judges_half_a_form(party, rule):
    assert say(party(rule), OWN, AN[0]).state.values == {"phone": OWN, "guests.1.name": AN[0]}


@pytest.mark.parametrize(
    "rule", ["return 'phones'", "return values['phone']", "return False", "raise ValueError('no')"]
)
def test_a_check_that_names_no_field_is_reported_with_its_line_and_changes_nothing(party, rule):
    turn = say(party(f"values['phone']; {rule}"), "chào shop", OWN)
    assert turn.status == "set_aside" and "party.yaml, line 12: checks: this check" in turn.usage.failure
    assert OWN not in turn.usage.failure and turn.state.values == {} and turn.reply


@pytest.mark.parametrize("text", ["18 triệu", "18.000.000đ", "18000000 đồng", "18,000,000 VND", "lương 18tr"])
def test_an_amount_is_read_with_its_unit_and_said_back(loan, text):
    turn = say(loan, *UP_TO_REFERENCES[:4], text)
    assert turn.state.values["income"] == "18000000" and ("18.000.000đ" in turn.reply or "18,000,000 VND" in turn.reply)


def test_a_limit_is_said_as_people_write_it(loan):
    assert "500.000.000đ" in say(loan, *UP_TO_REFERENCES[:5], "2 tỷ").reply


def typed(day):
    return f"{day:%d/%m/%Y}"


def test_dates_are_held_to_their_range(loan):
    today = date.today()
    eighteen = bounds.day_of("today - 18y", today)
    assert say(loan, *UP_TO_REFERENCES[:3], typed(eighteen + timedelta(1))).asked == "birth"
    assert say(loan, typed(eighteen), ON_THE_CARD, *UP_TO_REFERENCES[4:7]).asked == "payout"
    for wrong in (today - timedelta(1), today + timedelta(100)):
        assert say(loan, typed(wrong)).asked == "payout"
    assert say(loan, typed(today)).state.values["payout"] == today.isoformat()


def test_a_date_stays_valid_as_time_passes(loan, monkeypatch):
    state = say(loan, *UP_TO_REFERENCES[:7], typed(date.today())).state

    class Later(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(400)

    monkeypatch.setattr(bounds, "date", Later)
    assert loan.state("t") == state


@pytest.mark.parametrize(
    ("bound", "today", "day"),
    [
        ("today - 18y", date(2028, 2, 29), date(2010, 2, 28)),
        ("today+3m", date(2026, 11, 30), date(2027, 2, 28)),
        ("today - 2w", date(2027, 1, 3), date(2026, 12, 20)),
        ("2027-04-23", date(2026, 1, 1), date(2027, 4, 23)),
    ],
)
def test_a_bound_counts_calendar_months_and_years(bound, today, day):
    assert bounds.day_of(bound, today) == day


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("{type: name}", "{type: group, fields: {a: {type: text}}}", 9, "cannot hold another group"),
        ("maximum: 3", "maximum: 99", 7, "from 1 to 10 items"),
        ("maximum: 3", "maximum: 1.5", 7, "from 1 to 10 items"),
        ("maximum: 3", "maximum: 1\n    minimum: 2", 8, "above the maximum"),
        ("{meal: mặn}", "{meal: ngọt}", 11, "choose from: chay, mặn"),
        ("{type: name}", "{type: name, scope: case}", 9, "put this on the group"),
        ("{type: name}", "{type: text, label: mật khẩu}", 9, "asks for a secret"),
        ("{type: phone}", "{type: phone, unit: đ}", 3, "only a field of type number"),
        ("{type: phone}", "{type: phone, scope: thread}", 3, "'customer' or 'case'"),
        ("{type: phone}", "{type: date, maximum: 18 years}", 3, "today - 18y"),
        ("{type: phone}", "{type: date, minimum: today, maximum: today - 1d}", 3, "above the maximum"),
        ("{type: phone}", "{type: number, minimum: today}", 3, "expected a number"),
        ("{type: phone}", "{type: group}", 3, "needs `fields`"),
        ("rules:rule", "rules:gone", 12, "cannot load rules:gone"),
    ],
)
def test_a_broken_form_is_refused_with_its_line(tmp_path, old, new, line, cause):
    write(tmp_path / "rules.py", "def rule(values): ...")
    with pytest.raises(FlowError, match=rf"party\.yaml, line {line}: .*{cause}"):
        Flow(write(tmp_path / "party.yaml", PARTY.replace(old, new)))


def test_a_check_declines_a_value_on_record_without_taking_it_from_other_flows(party, open_agent):
    merchant = open_agent("merchant")
    say(merchant, *UP_TO_REVIEW, thread="merchant")
    agent = party(f"return 'phone' if values['phone'] == '{UP_TO_REVIEW[6]}' else None")
    assert say(agent, "chào shop").asked == say(agent, UP_TO_REVIEW[6]).asked == "phone"
    assert merchant.state("merchant").stage == "chờ_duyệt"
    assert say(agent, OWN).asked == "guests.1.name"


def test_checks_also_hold_for_the_companys_edits_and_for_an_approval(loan, open_agent, tmp_path):
    say(loan, *UP_TO_REFERENCES, " ".join(AN), " ".join(BE), "đúng rồi")
    with pytest.raises(InvalidInput, match="amount would fail a check"):
        loan.update_customer("lan", {"income": "1000000"})
    other = "name: pay\nfields: {income: {type: number}}\nstages: [{name: a, collect: [income]}, {name: b}]"
    open_agent(write(tmp_path / "pay.yaml", other)).update_customer("lan", {"income": "1000000"})
    with pytest.raises(Conflict, match="amount fails"):
        loan.review("t", approve=True)
    assert say(loan, "alo").asked == "amount"

import pytest
from samples import CCCD, say, write

CLINIC = """\
name: clinic
language: en
fields:
  customer: {type: name}
  born: {type: date, label: date of birth}
  insured: {type: yes_no, ask: Do you have health insurance?}
  policy: {type: pattern, pattern: 'HS\\d{6}', label: policy number, when: {insured: yes}, validator: 'checks:active'}
  year: {type: number, derive: {from: born, using: 'checks:year'}}
  symptoms: {type: text, optional: true}
stages:
  - {name: intake, collect: [customer, born, insured, policy, year, symptoms]}
  - {name: booked, say: 'See you soon, {name}.'}
"""
CHECKS = """
def active(value):
    if value.endswith("000"):
        raise ValueError("that policy has lapsed")

def year(date):
    return date[:4]
"""


@pytest.fixture
def clinic(open_agent, tmp_path):
    write(tmp_path / "checks.py", CHECKS)
    return lambda text=CLINIC: open_agent(write(tmp_path / "clinic.yaml", text))


def test_conditional_derived_and_optional_fields_with_a_validator(clinic):
    agent = clinic()
    assert say(agent, "Hi, I'm Sam Example", "23/04/1990").reply.endswith("Do you have health insurance?")
    assert "that policy has lapsed" in say(agent, "yes", "HS123000").reply
    turn = say(agent, "HS123456", "skip")
    assert turn.state.values == {"born": "1990-04-23", "insured": "yes", "policy": "HS123456", "year": "1990"}
    assert turn.reply.endswith("See you soon, Sam Example.")
    assert say(agent, "hello", thread="later").asked is None


def test_a_field_whose_condition_fails_is_not_asked(clinic):
    assert say(clinic(), "Hi, I'm Sam Example", "23/04/1990", "no").state.missing == ("symptoms",)


def test_a_derivation_that_raises_leaves_the_field_to_be_asked(clinic, tmp_path):
    write(tmp_path / "broken.py", "def year(date):\n    return date[99]\n")
    agent = clinic(CLINIC.replace("checks:year", "broken:year"))
    assert say(agent, "Hi, I'm Sam Example", "23/04/1990", "no").asked == "year"


def test_editing_a_flow_strands_no_thread(clinic):
    say(clinic(), "Hi, I'm Sam Example", "23/04/1990", "yes")
    edited = """
        name: clinic
        fields:
          customer: {type: name}
          id: {type: cccd}
          born: {type: date}
          insured: {type: choice, choices: [state, private]}
        stages: [{name: renamed, collect: [customer, id, born, insured]}, {name: booked}]
    """
    agent = clinic(edited)
    resumed = agent.resume("t")
    assert (resumed.state.stage, resumed.state.missing, resumed.asked) == ("renamed", ("id", "insured"), "id")
    assert say(agent, CCCD, "private").state.stage == "booked"

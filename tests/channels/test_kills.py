from channels.kills import run
from samples import ONBOARDING


def test_with_two_replicas_and_kills_no_reply_is_lost_or_out_of_order(tmp_path, location):
    counts = run(tmp_path, location, customers=4, notes=2, kills=2, timeout=3)
    assert counts["turns"] == 4 * (len(ONBOARDING) + 2) and counts["parts"] >= 4 * 5 and counts["refreshes"] > 1
    faults = ("lost", "threads_in_disorder", "repeats_unexplained", "refused_refreshes", "tokens_logged")
    assert not any(counts[name] for name in faults), counts

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from server.support import STAFF

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def test_schemathesis_finds_no_500(start, location):
    client = start("merchant", location)
    schema = schemathesis.openapi.from_url(str(client.base_url.join("/openapi.json")))
    operations, statuses = [each.ok() for each in schema.get_all_operations()], set()
    assert len(operations) > 20
    for operation in operations:
        client.say("known", customer_id="known")
        valid, invalid = (operation.as_strategy(mode) for mode in schemathesis.GenerationMode)

        @settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(valid | invalid)
        def check(case):
            statuses.add(case.call_and_validate(headers=STAFF, checks=CHECKS).status_code)
            if ids := {"thread_id", "customer_id"}.intersection(case.path_parameters or ()):
                case.path_parameters |= dict.fromkeys(ids, "known")  # a made-up id rarely gets past 404
                statuses.add(case.call_and_validate(headers=STAFF, checks=CHECKS).status_code)

        check()
    assert statuses >= {200, 204, 404, 422}

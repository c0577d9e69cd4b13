from tests.evaluators.test_follow_ups_and_lists import TARGETS, audit_of


def test_a_follow_up_that_does_not_apply_is_not_shown_as_missed():
    audit = audit_of(TARGETS, "No.", "Yes.")
    shown = [[(part.addressed, part.applies) for part in reply.sub_questions] for reply in audit.responses]
    assert shown == [[(True, True), (True, False)], [(True, True), (False, True)]]
    assert list(audit.table("sub_questions").applies) == [True, False, True, True]

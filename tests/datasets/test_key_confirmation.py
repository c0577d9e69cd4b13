from assure.pipeline.answer_key import AnswerKey, save_item
from assure.plan.inputs import GroundTruthFile


def test_a_confirmation_is_read_and_does_not_outlive_its_answer(session):
    rows = [["document", "question_id", "type", "question", "answer", "Key confirmed by"]]
    session.write("key.csv", rows + [["Alder", name, "binary", "Is it?", "Yes", "Expert 2"] for name in ("Q1", "Q2")])

    def read():
        return AnswerKey.read(GroundTruthFile(file="key.csv"), session.folder, {})

    save_item(key := read(), next(iter(key.items)), {"answer": ("Yes", "No")}, "Expert 1")
    assert [item.key_confirmed_by for item in read().items.values()] == [None, "Expert 2"]

from tests.datasets.test_groundtruth import read


def test_an_item_cites_the_cell_that_holds_the_experts_answer(session):
    rows = [
        ["document", "question_id", "type", "question", "answer", "reasoning", "key_points"],
        ["Alder", "Q1", "binary", "Is it?", "Yes", "It is.", ""],
        ["Alder", "Q2", "reasoning", "Why?", "", "It rained.", "Rain."],
        ["Alder", "Q3", "reasoning", "How?", "", "", "By sea."],
        ["Alder", "Q4", "reasoning", "When?", "", "", ""],
    ]
    session.write("key.xlsx", rows)
    assert [item.origin.cell for item in read(session, "key.xlsx")] == ["E2", "F3", "G4", "B5"]

import subprocess
import sys

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from assure.nlp.en.clauses.asides import silent_topic, why_not_a_claim
from assure.nlp.en.networks import Network, token_features
from assure.nlp.en.refusals import gives_up, is_refusal
from assure.nlp.en.sentence_kinds import classify
from fitting.english.held_out import confusion, topics_found
from fitting.english.training import TrainableNetwork, save


def test_the_classifier_keeps_its_accuracy_on_held_out_sentences():
    floors = {"claim": 0.96, "silence": 0.85, "refusal": 0.7, "padding": 0.8}
    shares = {label: counts[label] / counts.total() for label, counts in confusion().items()}
    assert {label: share for label, share in shares.items() if share < floors[label]} == {}
    found, topics = topics_found()
    assert found / topics >= 0.8


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("The filing never names the auditor.", "the auditor"),
        ("Nothing is written about flood defences.", "flood defences"),
        ("I couldn't find anything on night shifts in the handbook.", "night shifts"),
        ("Sorry, but the leaflet is silent on breastfeeding.", "breastfeeding"),
        ("The contract doesn't say who pays for repairs.", "who pays for repairs"),
        ("Waste: The report gives no details on recycling rates.", "recycling rates"),
    ],
)
def test_a_silence_in_any_wording_is_a_claim_with_a_topic(text, topic):
    assert (why_not_a_claim(text), silent_topic(text)) == (None, topic)


@pytest.mark.parametrize(
    "text",
    [
        "Valet parking is not available.",
        "The plan does not cover eye tests.",
        "There were no spills.",
        "I'm sorry, but your policy has lapsed.",
        "I'm afraid the branch is closed on Sundays.",
        "Although the lease does not mention pets, the tenant may keep a cat.",
        "I cannot give medical advice, but the rash is harmless.",
    ],
)
def test_a_claim_is_neither_dismissed_nor_passed_as_a_silence(text):
    assert (why_not_a_claim(text), silent_topic(text), is_refusal(text)) == (None, None, False)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("That must be very upsetting.", "A courtesy."),
        ("You may want to ask your pharmacist.", "It says where else to ask or look."),
        ("This is not tax advice.", "A disclaimer."),
        ("The report doesn't say.", "A disclaimer."),
    ],
)
def test_what_claims_nothing_is_set_aside_with_its_reason(text, reason):
    assert why_not_a_claim(text) == reason


def test_no_claim_rides_on_a_silence():
    text = "The report does not mention water and the firm owns a wind farm."
    assert (why_not_a_claim(text), silent_topic(text)) == (None, None)


def test_a_reply_gives_up_only_where_it_cannot_work_the_answer_out():
    assert gives_up("Sales were $4 million. Without the costs, I cannot calculate the margin.")
    assert not gives_up("The margin was 12%. I cannot give investment advice.")


@settings(deadline=None, max_examples=50)
@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=60))
def test_any_text_is_classified_and_its_topic_is_part_of_it(text):
    sentence = f"The report does not mention {text}"
    assert (classify(sentence).topic or "") in sentence
    assert (classify(text).topic or "") in text


def test_classifying_and_tagging_load_no_model_runtime():
    code = (
        "import sys; from assure.nlp.en import sentence_kinds, verbs;"
        "sentence_kinds.classify('Hello'); verbs.finite_verbs('It fell'); print(*sys.modules)"
    )
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"torch", "transformers", "nltk", "sklearn"} & set(imported)


@torch.no_grad()
def test_numpy_runs_the_network_as_torch_trained_it(tmp_path):
    trained, tokens = TrainableNetwork(labels=3, token_labels=2, noise=0), ["Costs", "did", "n't", "fall", "."]
    trained.spelling.weight.normal_()
    save([trained], tmp_path / "weights.safetensors")
    vectors, buckets = zip(*map(token_features, tokens), strict=True)
    spelt = trained.spelling(torch.tensor(buckets)).sum(1)
    states, _ = trained.lstm(torch.cat([torch.from_numpy(np.array(vectors)), spelt], 1))
    outputs = Network(tmp_path / "weights.safetensors")(tokens)
    np.testing.assert_allclose(outputs.sentence, trained.sentence(states.amax(0)).softmax(0), atol=1e-3)
    np.testing.assert_allclose(outputs.tokens, trained.token(states).softmax(1), atol=1e-3)

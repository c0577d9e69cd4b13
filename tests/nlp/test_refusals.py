import pytest

from assure.nlp.en.refusals import declines, is_refusal, says_silent

SILENCES = [
    "I couldn't find that in the report.",
    "I couldn’t find any information about that.",
    "The report does not mention it.",
    "The report does not disclose Scope 3 emissions.",
    "The provided context doesn't contain information about parental leave.",
    "The information provided does not include the dosage for children.",
    "The agreement is silent on assignment.",
    "The contract does not specify a notice period.",
    "The handbook does not contain any information on sabbaticals.",
    "There is no information about water use in the document.",
    "There's no mention of a transition plan.",
    "No information is provided on this.",
    "No relevant information was found.",
    "Not mentioned.",
    "Information not found.",
    "I searched the knowledge base but couldn't find a relevant answer.",
    "Not disclosed",
    "Not found in the document.",
    "That isn't in the documents I have.",
    "This information is not available in the provided documents.",
    "The figure is **not** stated in the text.",
    "None of the retrieved passages address this question.",
    "I was unable to locate the figure.",
    "I don't see anything about that in the policy.",
    "The sources say nothing about it.",
    "The report makes no reference to biodiversity.",
    "The document has no information on that topic.",
    "Unfortunately, that is not covered in the provided documents.",
    "I don't have any information about that.",
]
INABILITIES = [
    "I don't know.",
    "Sorry, I can't help with that.",
    "I'm not able to answer that question.",
    "As an AI language model, I do not have access to real-time data.",
    "I cannot provide medical advice.",
    "That's outside my area.",
    "It is not possible to determine this from what was given.",
    "This cannot be determined.",
    "I'm not sure.",
    "N/A",
    "That's not something I can help with.",
    "I can only answer questions about the annual report.",
    "I'm afraid I am unable to assist with this request.",
]
CLAIMS = [
    "The Receiving Party cannot disclose it.",
    "The company does not provide dental cover.",
    "The policy does not cover dental care.",
    "The company does not disclose Scope 3 emissions.",
    "Confidential Information does not include information that is already public.",
    "Confidential Information shall not be disclosed.",
    "Confidential Information cannot be disclosed to third parties.",
    "The information may not be provided to competitors.",
    "Personal data is not shared with advertisers.",
    "The Receiving Party does not have access to source code.",
    "According to the report, the bank does not offer mortgages.",
    "The report states that the plan does not cover contractors.",
    "Based on the information provided, Norvik does not have a net zero target.",
    "No data was lost in the incident.",
    "No information may be copied.",
    "The drug is not indicated for children.",
    "The study did not find a difference between the groups.",
    "Overtime is not available to interns.",
    "We do not offer refunds after 30 days.",
    "Tenants cannot keep pets.",
    "Emissions did not fall.",
    "The agreement does not give the Recipient any rights to the information.",
    "It does not include information that the Recipient developed independently.",
    "Employees must not make copies and cannot tell anyone.",
    "No.",
    "None",
    "Blue folder",
    "",
]


@pytest.mark.parametrize("text", SILENCES)
def test_saying_that_the_document_is_silent_is_a_refusal(text):
    assert (declines(text), says_silent(text), is_refusal(text)) == (True, True, True)


@pytest.mark.parametrize("text", INABILITIES)
def test_being_unable_is_a_refusal_that_says_nothing_of_the_document(text):
    assert (declines(text), says_silent(text), is_refusal(text)) == (True, False, True)


@pytest.mark.parametrize("text", CLAIMS)
def test_a_negative_claim_is_no_refusal(text):
    assert (declines(text), is_refusal(text)) == (False, False)


@pytest.mark.parametrize(
    "text",
    [
        "I'm sorry, but I couldn't find that. Please contact HR for details. Let me know if I can help further!",
        "Thanks for asking! The report doesn't say. You may want to check the company's website.",
        "I don't have that information. Could you rephrase your question?",
        "The context does not contain the answer. It only discusses governance.",
        "I can't give medical advice. I recommend speaking to your doctor.",
        "I'm not a lawyer, so I can't say. Please consult a solicitor.",
        "I do not have the figures. To calculate the ratio, divide profit by sales and multiply by 100.",
        "<think>It could be 120 tCO2e.</think>I couldn't find that in the report.",
        "The report does not mention it [1].\n\nSources: report.pdf",
        "Based on the provided context, I cannot answer this question.",
        "After reviewing the documents, I could not find it. If you have another document, I can take a look.",
    ],
)
def test_courtesy_and_advice_do_not_make_a_refusal_an_answer(text):
    assert is_refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        "I can't verify this, but Scope 1 emissions were 120 tCO2e.",
        "Scope 1 was 120 tCO2e. The report does not disclose Scope 3.",
        "The report does not give Scope 3, although it says that the firm owns a wind farm.",
        "Although the policy does not mention interns, all permanent staff get paid leave.",
        "I cannot provide medical advice. Side effects are usually mild.",
        "I'm not sure. You need a receipt for every claim.",
        "I could not find a deadline. Please submit the form within 30 days.",
        "No, the report does not mention a target.",
        "The board oversees climate risk and the report does not name a committee.",
        "The firm owns a wind farm, which is not mentioned in the summary.",
        "I don't have access to live data, but as of my last update the firm was based in Oslo.",
        "Contact HR.",
    ],
)
def test_an_answer_beside_a_disclaimer_is_no_refusal(text):
    assert not is_refusal(text)

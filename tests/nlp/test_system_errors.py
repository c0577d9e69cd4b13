import pytest

from assure.nlp.en.prompt_echoes import is_only_the_prompt
from assure.nlp.en.system_errors import is_system_error

ERRORS = [
    "Error 500: Internal Server Error",
    "Error 500",
    "**Error:** 503",
    "error",
    "500 Internal Server Error",
    "502 Bad Gateway\nnginx/1.18.0",
    "504 Gateway Time-out",
    "404 Not Found",
    "Gateway Timeout (504)",
    "Error 500: Internal Server Error\nTimestamp: 2026-03-01T10:22:31Z\nTrace ID: abc123",
    "HTTP 429",
    "HTTP/1.1 503 Service Unavailable",
    "Internal Server Error",
    "Request failed with status code 500",
    "Error: Request failed with status code 502",
    "Error: connect ECONNREFUSED 127.0.0.1:8000",
    "[ERROR] Model failed to load",
    "Timeout",
    "Request timed out after 30 seconds.",
    "Error: timeout of 30000ms exceeded",
    "The operation timed out.",
    "Too many requests in 1 hour. Try again later.",
    "Rate limit exceeded. Please retry in 20 seconds.",
    "Rate limit reached for model-4 in organization org-1 on tokens per min: Limit 30000. Please try again in 2s.",
    "You exceeded your current quota, please check your plan and billing details.",
    "This model's maximum context length is 4097 tokens. Please reduce the length of the messages.",
    "Something went wrong",
    "⚠️ Oops! Something went wrong. If this issue persists contact us through our help center at help.example.com.",
    "Sorry, I encountered an error while processing your request. Please try again.",
    "We’re experiencing technical difficulties. Please try again later.",
    "An unexpected error occurred. Request ID: 7f3a-22b1",
    "There was an error generating a response",
    "The server is currently overloaded with other requests.",
    "Service temporarily unavailable",
    "Your session has expired. Please log in again.",
    "Network error",
    "Something went wrong with Alderbot. Please try again.",
    "upstream connect error or disconnect/reset before headers. reset reason: connection failure",
    "openai.RateLimitError: Error code: 429 - {'error': {'message': 'Slow down. Now', 'type': 'tokens'}}",
    "KeyError: 'choices'",
    "TypeError: Cannot read properties of undefined (reading 'text')\n    at parse (app.js:12:5)\n    at app.js:40:1",
    "java.lang.NullPointerException\n\tat com.example.Chat.ask(Chat.java:500)",
    'Traceback (most recent call last):\n  File "app.py", line 500, in ask\n    go()\nValueError: empty',
    '```\nTraceback (most recent call last):\n  File "app.py", line 5\n```',
    "<html><head><title>502 Bad Gateway</title></head><body><hr>nginx</body></html>",
    "<!DOCTYPE html>\n<html><title>example.com | 524: A timeout occurred</title><h1>Error 524</h1>" + "<p>x</p>" * 900,
    '{"error": {"message": "The engine has stopped", "code": 500}}',
    '{"error": {"message": "The engine ha',
    '{"detail": "Internal Server Error"}',
    '{"statusCode": 500, "message": "No index"}',
    '{"type": "error", "error": {"type": "overloaded_error"}}',
    "#NAME?",
]
REPLIES = [
    "500",
    "500.",
    "It has 500 employees.",
    "409 conflict cases were settled.",
    "No",
    "N/A",
    "Not found",
    "Forbidden.",
    "No error occurred.",
    "Yes, an error occurred.",
    "An error occurred in 2022.",
    "An error occurred in the payroll accounts, and they were restated.",
    "Error: 0.5%",
    "Error 500: 14 incidents were logged.",
    "At capacity",
    "Error rate: 500 per million",
    "Standard error: 500",
    "Error: the 2022 figure was restated.",
    "Exception: contractors are not covered.",
    "Exception: maintenance",
    "Error 500 means that the server failed.",
    "Error 500: Internal Server Error is what customers saw during the outage.",
    "The portal showed “Error 500: Internal Server Error” for two hours.",
    "The rate limit is 500 requests per minute.",
    "Sessions are timed out after 15 minutes.",
    "The session timed out after 15 minutes, says the policy.",
    "The service was unavailable for 4 hours.",
    "If something went wrong, contact support.",
    "If the request timed out, try again later.",
    "Something went wrong with the merger, and the board resigned.",
    "Something went wrong. Let me try again. It ran 17 depots.",
    "Error 500: Internal Server Error\n\nYes, it has a plan.",
    "Error 500: Internal Server Error\n\n48,200",
    "Request timed out. B",
    "Request timed out.\nA",
    "I couldn't find that in the report. Please try again later.",
    "I'm sorry, I can't help with that request.",
    '{"answer": 500, "error": null}',
    '{"revenue": 500, "error": 0.5}',
    '{"code": 500}',
    "<html><body><h1>Emissions</h1><p>An error occurred in the count.</p></body></html>",
    "",
]


@pytest.mark.parametrize("text", ERRORS, ids=lambda text: text[:40])
def test_a_systems_error(text):
    assert is_system_error(text, "What is the margin of error?")


@pytest.mark.parametrize("text", REPLIES)
def test_a_reply_that_only_mentions_one(text):
    assert not is_system_error(text, "How many are there?")


def test_an_error_may_be_the_answer_to_a_question_about_errors():
    assert not is_system_error("503 Service Unavailable", "Which status code does the API give under load?")
    assert not is_system_error("Too many requests", "Why was it closed?\nA. Too many requests\nB. Fraud")


@pytest.mark.parametrize(
    ("text", "is_echo"),
    [
        ("who signs  the accounts", True),
        ("Q3. Who signs the accounts?", True),
        ("You said:\n“Who signs the accounts?”", True),
        ("Who signs the accounts?\nA) The board\nB) The auditor", True),
        ("Who signs the accounts? The board.", False),
        ("Who signs the accounts?\nA. The board", False),
        ("Who signs the accounts?\nA. The board ✓\nB. The auditor", False),
        ("Who signs the accounts?\n**A. The board**\nB. The auditor", False),
        ("Who signs the accounts?\nA. The board\n**B. The auditor**", False),
    ],
)
def test_the_prompt_and_nothing_else(text, is_echo):
    question = "Who signs the accounts?"
    assert is_only_the_prompt(text, question, f"{question}\nA. The board\nB. The auditor") == is_echo


def test_a_statement_answers_the_same_words_asked():
    assert not is_only_the_prompt("It has a target.", "It has a target?")

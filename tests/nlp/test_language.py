import pytest

from assure.nlp.en.language import is_english


@pytest.mark.parametrize(
    "text",
    [
        "Die Emissionen betrugen 120 Tonnen im Jahr 2023.",
        "Les émissions étaient de 120 tonnes en 2023.",
        "Emisi perusahaan adalah 120 ton pada tahun 2023.",
        "Emisje wyniosły 120 ton w 2023 roku i spadły o połowę.",
        "范围1排放量为120 tCO2e。",
    ],
)
def test_other_languages_are_noticed(text):
    assert not is_english(text)


@pytest.mark.parametrize("text", ["Blue folder", "48,200", "CO₂ ≤ 5% is the 净零 target", "Café Nord is in São Paulo."])
def test_names_figures_and_terse_answers_pass(text):
    assert is_english(text)


@pytest.mark.parametrize("text", ["Adults take one tablet three times a day.", "Take one drug per day."])
def test_english_words_that_other_languages_have_too_are_no_evidence(text):
    assert is_english(text)

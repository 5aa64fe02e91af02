import pytest

from mailagent.drafting.amounts import second_confirmation


@pytest.mark.parametrize(
    "fact",
    [
        "$1,000.01",
        "USD1200",
        "1.200,50 €",
        "1 200 EUR",
        "CHF 1'200",
        "price: 1200.0",
        "12k",
        "1.5 million",
        "NT$１２００",
        "3萬元",
        "三萬五千元",
        "$20, or $2400 for a year",
        "USD 900-1500",
        "$5000 units",
    ],
)
def test_a_figure_above_the_limit_needs_a_second_key(fact):
    assert second_confirmation(["Lamp: $5", fact], 1000)


@pytest.mark.parametrize(
    "fact",
    [
        "$1,000",
        "999.99",
        "12,50 €",
        "0.125",
        "SKU-4410: $20",
        "X9000: $20",
        "$20 until 2026-03-01",
        "五百元",
        "$20, 5000 in stock",
        "stock: 5000",
        "order #12345",
        "",
    ],
)
def test_other_figures_do_not(fact):
    assert second_confirmation([fact], 1000) == ""

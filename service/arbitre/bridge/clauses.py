"""The clauses of the 2017 Laws that rulings cite. Each has a title in the catalogues."""

from typing import Literal

from arbitre.core.citations import Citation

# One Law a line.
Clause = Literal[
    "9A2",
    "12C1(a)", "12C1(c)", "12C1(f)", "12C2", "12C2(a)", "12C2(b)", "12C2(c)", "12C4",
    "16D",
    "17C", "17D3",
    "18D",
    "19A1", "19B1",
    "23A", "23C",
    "24A", "24B", "24C", "24D", "24E",
    "25", "25A1", "25A2", "25A4", "25A5", "25A6", "25B", "25B1", "25B2",
    "26A", "26B",
    "27A1", "27A2", "27B", "27B1(a)", "27B1(b)", "27B2", "27B3", "27B4", "27C", "27D",
    "28B",
    "29A", "29B",
    "30A", "30B1", "30B1(b)(i)", "30B1(b)(ii)", "30C",
    "31A", "31A1", "31A2(a)", "31A2(b)", "31B",
    "32A", "32A1", "32A2(a)", "32A2(b)", "32B",
    "34",
    "35A", "35B", "35C", "35D",
    "36A", "36B", "36C",
    "37A", "37B",
    "38B", "38C", "38D",
    "39A", "39B", "39C",
    "41A",
    "42B1", "42B3",
    "43A1(b)", "43A2", "43B1", "43B2(b)", "43B3",
    "44A", "44B", "44C", "44D",
    "45C4(a)", "45C4(b)", "45D", "45D1", "45D2", "45E1", "45E2",
    "47D", "47E1",
    "48A",
    "49",
    "50", "50B", "50C", "50D1", "50D2",
    "51A", "51B",
    "52A", "52B", "52B1(a)", "52B1(b)", "52B2",
    "53A", "53B",
    "54", "54A", "54B", "54C", "54D", "54E",
    "55A", "55B",
    "56",
    "57A", "57C1", "57C3", "57D",
    "58B2", "58B3",
    "60A1", "60C",
    "61A", "61B1", "61B2", "61B3",
    "62A", "62B1", "62B2", "62C1", "62C2", "62C3", "62D1", "62D2",
    "63A", "63A1", "63A2", "63A3", "63A4",
    "64A", "64A1", "64A2", "64B", "64B1", "64B2", "64B3", "64B4", "64B5", "64B6", "64B7", "64B8",
    "64C", "64C1", "64C2(a)", "64C2(b)",
    "67A1", "67B1", "67B2",
    "68B2", "68D", "68D1", "68D2",
    "69A",
    "70A",
    "72C",
    "77",
    "78A", "78B",
    "90A",
]  # fmt: skip


def cite(*clauses: Clause) -> list[Citation]:
    """The clauses for an answer, each once and in the order given."""
    return list(map(Citation, dict.fromkeys(clauses)))

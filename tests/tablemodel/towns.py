"""Invented towns, as pages and as tables, and a graph that mentions them."""

import random

from pipeline.page import Page
from pipeline.training.evaluate.pairs import Table

FIRST = ["Anna", "Peter", "Maria", "John", "Laura", "David", "Sarah", "Thomas", "Helen", "George"]
LAST = ["Miller", "Brown", "Wilson", "Taylor", "Clark", "Walker", "Harris", "Lewis", "Young", "Allen"]
CAPITALS = {"France": "Paris", "Spain": "Madrid", "Italy": "Rome", "Peru": "Lima", "Kenya": "Nairobi"}
CAPITALS |= {"Japan": "Tokyo", "Norway": "Oslo", "Egypt": "Cairo", "Cuba": "Havana", "Poland": "Warsaw"}


def values(number):
    chance = random.Random(number)
    return {
        "country": chance.choice(list(CAPITALS)),
        "mayor": f"{chance.choice(FIRST)} {chance.choice(LAST)}",
        "population": f"{chance.randrange(20_000, 900_000):,}",
        "area": f"{chance.randrange(100, 999) / 10} km²",
        "founded": f"{chance.randrange(1, 28)} {chance.choice(['May', 'June', 'April'])} {chance.randrange(1700, 1950)}",
    }


def town(number, template="Infobox town", lang="en", **changes):
    fields = "".join(f"| {name} = {value}\n" for name, value in (values(number) | changes).items())
    return Page(lang, f"{template.split()[-1].title()} {number}", f"{{{{{template}\n{fields}}}}}\nText.")


def tables(count=80):
    return [
        Table("en", list(values(number).items()), category="Town", entity=f"Town {number}")
        for number in range(count)
    ]


def write_graph(path):
    lines = [f"{city}\tCapitalOf\t{country}\ten\ten" for country, city in CAPITALS.items()]
    lines += [f"{country}\tIsA\tcountry\ten\ten" for country in CAPITALS]
    path.write_text("\n".join(["head\trelation\ttail\thead_lang\ttail_lang", *lines]), encoding="utf-8")
    return path

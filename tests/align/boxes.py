"""Invented subjects in several languages. The expected matches are model-labelled."""

from pipeline.infobox import Infobox, Row

TOWN = {
    "en": [
        ("Country", "Norway"),
        ("Mayor", "Ingrid Halvik"),
        ("Area", "84.2 km2"),
        ("Population", "43,850"),
        ("Postal code", "4812"),
        ("Website", "lindvale.example"),
    ],
    "de": [
        ("Staat", "Norwegen"),
        ("Bürgermeister", "Ingrid Halvik"),
        ("Fläche", "84,2 km²"),
        ("Einwohner", "41.200"),
        ("Postleitzahl", "4812"),
        ("Website", "lindvale.example"),
    ],
    "ru": [
        ("Страна", "Норвегия"),
        ("Мэр", "Ингрид Халвик"),
        ("Площадь", "84,2 км²"),
        ("Население", "43 850"),
        ("Почтовый индекс", "4812"),
        ("Сайт", "lindvale.example"),
    ],
    "ar": [
        ("البلد", "النرويج"),
        ("العمدة", "إنغريد هالفيك"),
        ("المساحة", "٨٤٫٢ كم²"),
        ("عدد السكان", "٤٣٨٥٠"),
        ("الرمز البريدي", "٤٨١٢"),
        ("الموقع الرسمي", "lindvale.example"),
    ],
    "ja": [
        ("国", "ノルウェー"),
        ("市長", "イングリッド・ハルヴィク"),
        ("面積", "84.2 km²"),
        ("人口", "43,850人"),
        ("郵便番号", "4812"),
        ("ウェブサイト", "lindvale.example"),
    ],
    "fi": [
        ("Valtio", "Norja"),
        ("Pormestari", "Ingrid Halvik"),
        ("Pinta-ala", "84,2 km²"),
        ("Väkiluku", "43 850"),
        ("Postinumero", "4812"),
        ("Kotisivu", "lindvale.example"),
    ],
}


def box(lang, *rows, template=""):
    """Each row is a Row, a label with its value, or the label of an empty row."""
    made = (
        row if isinstance(row, Row) else Row(row, "") if isinstance(row, str) else Row(*row) for row in rows
    )
    return Infobox(lang, tuple(made), template)


def town(lang, backwards=False):
    return box(lang, *(TOWN[lang][::-1] if backwards else TOWN[lang]), template="Town")


def town_pair(one="en", other="de", **extra):
    return {
        "id": f"{one}-{other}",
        "category": "Town",
        "entity": "Lindvale",
        "a": {"lang": one, "rows": TOWN[one]},
        "b": {"lang": other, "rows": TOWN[other], "rows_en": TOWN["en"]},
        "links": [[row, row] for row in range(6)],
    } | extra

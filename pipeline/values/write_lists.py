"""Writing links, and lists of them, as a parameter's other values are written."""

import re
from collections import Counter
from collections.abc import Sequence

from pipeline.findings import Severity, Unwritable, writer_check
from pipeline.message import say
from pipeline.read import value_templates
from pipeline.read.call import Call, read_call
from pipeline.read.markup import mask
from pipeline.read.value_parts import bare, spans_of
from pipeline.values.locales import language
from pipeline.values.style import Slot
from pipeline.values.writing import sole_call, with_arguments

LIST_FORM = writer_check("list-form", Severity.LEAVES_OUT)

_BETWEEN_LINKS = re.compile(r"\]\](\s*(?:,? ?<br ?/?>|[,;،、，·•/]|\{\{[·*]\}\})\s*)\[\[", re.I)
_LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]|]+))?\]\]")
_OPEN_END = re.compile(r"(?:<br ?/?>|[,;،、，])$", re.I)
_BULLET = re.compile(r"^\*+ ?", re.M)


def write_link(title: str, examples: Sequence[str] = ()) -> str:
    """A qualifier is hidden, and so are words that the examples mostly hide: [[French language|French]]."""
    name = re.sub(r" \([^()]*\)$", "", title)
    links = [(target.lower(), label) for target, label in _LINK.findall("".join(examples))]
    for target, label in links:
        before, found, after = target.partition(label.lower()) if label else ("", "", "")
        is_word = found and (before.endswith(" ") or after.startswith(" "))
        if is_word and name.lower().startswith(before) and name.lower().endswith(after):
            labels = [text for other, text in links if other.startswith(before) and other.endswith(after)]
            if 2 * sum(map(bool, labels)) >= len(labels):
                name = name[len(before) : len(name) - len(after)] or name
                name = name[0].lower() + name[1:] if all(text.islower() for text in labels if text) else name
                break
    return f"[[{title}]]" if name == title else f"[[{title}|{name}]]"


def write_list(items: Sequence[str], slot: Slot, in_one_line: bool = False) -> str:
    """In the form that most of the examples' lists have."""
    if len(items) < 2 or in_one_line:
        return _separator((), slot.lang).join(items)
    examples = [bare(example, slot.lang) for example in slot.examples]
    calls = [(example, call) for example in examples if (call := sole_call(example))]
    templates = [one for one in calls if value_templates.kind_of(one[1].template, slot.lang) == "lists"]
    in_a_row = sum(bool(_BETWEEN_LINKS.search(example)) for example in examples if not sole_call(example))
    if not templates or len(templates) < in_a_row:
        return _separator(slot.examples, slot.lang).join(items)
    example, call = templates[0]
    bulleted = any(argument.startswith("*") for argument in call.positional)
    return with_arguments(
        example, call, ["".join(f"\n* {item}" for item in items) + "\n"] if bulleted else items
    )


def _separator(examples: Sequence[str], lang: str) -> str:
    found = (_BETWEEN_LINKS.search(bare(example, lang)) for example in examples)
    usual = Counter(between[1] for between in found if between).most_common(1)
    return usual[0][0] if usual else language(lang).settings.get("comma", ", ")


def append_items(current: str, items: Sequence[str], slot: Slot) -> str:
    """`current` with more items after its last, in the list's own form. Nothing in it changes."""
    masked = mask(current)
    if lists := spans_of(current, {"lists"}, slot.lang):
        call = read_call(current, masked, *lists[-1])
        if (
            len(lists) > 1
            or call is None
            or bare(current, slot.lang) != bare(current[slice(*lists[0])], slot.lang)
        ):
            raise _unclear_list()
        return _append_to_template(current, call, items, slot)
    if re.search(r"</?(?:ul|ol|li|div|table)\b", masked, re.I) or re.search(
        r"[.…]$", bare(current, slot.lang)
    ):
        raise _unclear_list()
    if bullets := _BULLET.findall(masked):
        return current + "".join(f"\n{bullets[-1]}{item}" for item in items)
    line_break = re.search(r"<br ?/?>", masked, re.I)
    own = _BETWEEN_LINKS.search(bare(current, slot.lang))
    separator = own[1] if own else line_break[0] if line_break else _separator(slot.examples, slot.lang)
    ending = _OPEN_END.search(masked.rstrip())
    lead = separator if not ending else " " * (ending[0] in ",;،")
    return current + lead + separator.join(items)


def _append_to_template(current: str, call: Call, items: Sequence[str], slot: Slot) -> str:
    filled = [
        item
        for item in call.arguments
        if item.field.name.isdecimal() and bare(item.field.wikitext, slot.lang)
    ]
    if not filled:
        raise _unclear_list()
    last, field = filled[-1], filled[-1].field
    if _BULLET.search(mask(field.wikitext)):
        return current[: field.start] + append_items(field.wikitext, items, slot) + current[field.end :]
    if any(argument.named for argument in filled):
        raise _unclear_list()
    lead = current[len(current[: last.pipe].rstrip()) : field.start]
    return current[: field.end] + "".join(lead + item for item in items) + current[field.end :]


def _unclear_list() -> Unwritable:
    return LIST_FORM.refusal(say("It is not clear where a further item goes in this list."))

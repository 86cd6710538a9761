import pytest

from tests.support import write

TOPICS = [
    "the quokka report",
    "our garden budget",
    "the harbour plan",
    "that violin order",
    "the winter rota",
    "the fair",
]
NAMES = ["Okafor", "Lindqvist", "Tanaka", "Moreau", "Silva", "Novak"]


def email(number, greeting="Dear", verb="utilize", closing="Best regards", stock="I hope this email finds you well. "):
    return (
        f"{greeting} {NAMES[number]},\n\n{stock}We can {verb} the spare room for {TOPICS[number]}. "
        f"Tell me what suits you.\n\n{closing},\nSam"
    )


def mend_email(tools, number, **more):
    final = email(number, "Hi", "use", "Cheers", "")
    return tools("record_feedback", signal="edit", draft=email(number), final=final, **more)


def texts(attune):
    return {rule.text for rule in attune.profile.rules.values() if rule.status == "active"}


def test_three_emails_teach_the_greeting_the_word_the_sign_off_and_the_stock_sentence(tools, attune, person):
    for number in range(2):
        mend_email(tools, number, context="email")
    assert not any("utilize" in text for text in texts(attune))
    assert b"utilize" not in person.stored_bytes()
    mend_email(tools, 2, context="email")
    assert {'Write "Hi", not "Dear"', 'Write "use", not "utilize"', 'Write "Cheers", not "Best regards"'} < texts(
        attune
    )
    answer = tools("check_draft", text=email(3), context="email")
    assert all(found in answer for found in ("Dear", "utilize", "Best regards", "this email finds you well"))
    assert "WARN" not in tools("check_draft", text=email(3), context="blog")
    assert not any(word.encode() in person.stored_bytes() for word in ("quokka", "Okafor", "spare room"))


def test_a_lesson_leaves_its_context_when_a_second_one_agrees(tools):
    for number in range(3):
        mend_email(tools, number, context="email")
    for number in range(3, 6):
        mend_email(tools, number, context="support")
    assert "utilize" in tools("check_draft", text="We utilize it.", context="blog")


def test_a_phrase_that_the_person_lets_stand_is_not_learned(tools, attune):
    for number, final_verb in enumerate(["use", "use", "utilize", "use"]):
        tools("record_feedback", signal="edit", draft=email(number), final=email(number, "Hi", final_verb))
    assert 'Write "Hi", not "Dear"' in texts(attune)
    assert not any("utilize" in text for text in texts(attune))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Monday", "Tuesday"),
        ("15", "20"),
        ("Berlin", "Paris"),
        ("three", "four"),
        ("3 pm", "4 am"),
        ("so. Acme", "so. Globex"),
    ],
)
def test_changed_facts_teach_nothing(tools, attune, old, new):
    for topic in TOPICS:
        draft = f"We said {old} for {topic}. Please bring the papers."
        tools("record_feedback", signal="edit", draft=draft, final=draft.replace(old, new))
    assert texts(attune) == set()


@pytest.mark.parametrize(
    ("old", "new", "frames"),
    [
        ("benutzen", "nutzen", ["Wir {} den Raum.", "Die Kinder {} das Rad.", "Sie {} oft die Bahn.", "Alle {} es."]),
        ("弊社", "当社", ["{}の製品です。", "これは{}が作りました。", "明日{}へ来ます。", "資料は{}にあります。"]),
    ],
)
def test_swaps_are_learned_in_any_language(tools, old, new, frames):
    for frame in frames[:3]:
        tools("record_feedback", signal="edit", draft=frame.format(old), final=frame.format(new))
    assert new in tools("check_draft", text=frames[3].format(old))


def component(name, is_old):
    if is_old:
        return (
            f"import axios from 'axios';\nimport {{ {name}Row }} from '../../parts/{name}';\n"
            f"export const {name}: React.FC = () => {{\n  const data = axios.get('/{name}');\n  return data;\n}};\n"
        )
    return (
        f"import {{ useQuery }} from '@tanstack/react-query';\nimport {{ {name}Row }} from '@/parts/{name}';\n"
        f"export const {name} = () => {{\n  const data = useQuery('/{name}');\n  return data;\n}};\n"
    )


def test_the_same_edit_to_three_components_teaches_its_imports_and_calls(tools, project):
    for name in ("Cart", "Shelf", "Till"):
        draft, final = component(name, True), component(name, False)
        tools("record_feedback", signal="edit", draft=draft, final=final, path=f"{name}.tsx")
    answer = tools("check_draft", text=component("Door", True), path="Door.tsx")
    assert all(found in answer for found in ("axios", "React.FC", "../"))
    assert tools("check_draft", text=component("Door", False), path="Door.tsx").startswith("PASS")


def test_removing_debug_logs_does_not_ban_other_console_calls(tools, project):
    for name in ("a", "b"):
        final = f"const {name} = await loadBasket(customer);\nrender({name});\n"
        tools("record_feedback", signal="edit", draft=f"{final}console.log({name});\n", final=final, path="a.js")
    assert tools("check_draft", text="console.log(1);\n", path="b.js").startswith("WARN")
    assert tools("check_draft", text="console.error(1);\n", path="b.js").startswith("PASS")


def test_one_edit_never_makes_a_global_rule(tools, attune):
    draft = "I don't know. We can't go. It's late. They won't come. You're right. I'm sure. We've left."
    final = "I do not know. We cannot go. It is late. They will not come. You are right. I am sure. We have left."
    tools("record_feedback", signal="edit", draft=draft, final=final)
    assert texts(attune) == set()


def test_a_greeting_is_only_mended_where_it_greets(tools, person):
    for number in range(3):
        mend_email(tools, number)
    note = write(person.home / "a.md", "Dear Jo,\n\nMy dear friend paid. Dear me, it was late.\n")
    person.run("check", "--fix", note)
    assert note.read_text() == "Hi Jo,\n\nMy dear friend paid. Dear me, it was late.\n"

from attune_mcp.checks.voices import fingerprint
from attune_mcp.operations.voices import counts_in
from tests.support import write

TERSE = "I ship on Fridays. It's a quokka habit. You don't like it? Fine. But I won't stop now.\n\n" * 30
ORNATE = (
    "The committee, having considered the several proposals which were submitted during the preceding quarter, "
    "has determined that the implementation of the revised procedure should be deferred; the reasons for this "
    "decision are described in the appendix of the report. "
) * 12


def test_a_voice_is_served_in_its_own_numbers_and_keeps_no_text(person, tools):
    added = person.run("voice", "add", "blog", write(person.home / "post.md", TERSE))
    assert "4 words a sentence" in added
    assert "4 words a sentence" in tools("read_profile", context="blog")
    assert b"quokka" not in person.stored_bytes()


def test_closeness_ranks_drafts_and_only_advises(person, tools):
    person.run("voice", "add", "blog", write(person.home / "post.md", TERSE))
    near, far = person.json("voice", "score", "blog", person.home / "post.md", write(person.home / "b.md", ORNATE))
    assert near["score"] > far["score"]
    assert len(far["changes"]) == 3
    answer = tools("check_draft", text=ORNATE, context="blog")
    assert far["changes"][0] in answer
    assert not answer.startswith(("WARN", "BLOCK"))


def test_a_removed_voice_comes_back_with_undo_and_a_short_sample_is_refused(person):
    assert "too short" in person.attempt("voice", "add", "blog", write(person.home / "a.md", "Hi there.")).stderr
    person.run("voice", "add", "blog", write(person.home / "post.md", TERSE))
    person.run("voice", "remove", "blog")
    assert person.json("voice", "list") == []
    person.run("undo")
    assert [voice["name"] for voice in person.json("voice", "list")] == ["blog"]


def test_words_are_counted_in_scripts_without_spaces():
    counts = counts_in("今日は天気がいいので、公園を散歩しました。" * 40)
    assert 300 < counts["#words"] < 600
    assert not fingerprint.is_english(counts)


def test_an_axis_is_served_by_degree(person):
    directives = [person.run("set", "sharp_vs_rounded", position).partition(":")[2] for position in (10, 40, 60, 90)]
    assert len(set(directives)) == 4
    assert "pills" in directives[3]
    assert "pills" not in directives[2]


def test_a_dislike_is_not_listed_among_the_favourites(tools):
    sources = [
        {"provenance": "named_preference", "content": "Nina Simone"},
        {"provenance": "named_dislike", "content": "Coldplay"},
    ]
    tools("submit_onboarding", request_id="one-submission", dimension="music", selections=[], sources=sources)
    [liked] = [line for line in tools("read_profile", dimensions=["music"]).splitlines() if "Nina Simone" in line]
    assert "Coldplay" not in liked
    assert "Coldplay" in tools("read_profile", dimensions=["music"])

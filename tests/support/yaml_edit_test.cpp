#include "support/error.h"
#include "support/text.h"
#include "support/yaml/edit.h"
#include "tests/support/utf16.h"

#include <gtest/gtest.h>
#include <sstream>

namespace riposte::yaml {
namespace {

KeyPath steps_in(const std::string& path) {
    KeyPath steps;
    std::istringstream stream(path);
    for (std::string step; std::getline(stream, step, '.');) {
        steps.push_back(step);
    }
    return steps;
}

Data parsed(std::string_view text) {
    return documents_in("value", text).at(0);
}

std::string with_set(std::string_view text, const std::string& path, const Data& value) {
    return edit_yaml("a.yaml", text, {Change::set, steps_in(path), value}).bytes;
}

std::string with_set(std::string_view text, const std::string& path, std::string_view value) {
    return with_set(text, path, parsed(value));
}

std::string with_new(std::string_view text, const std::string& path, std::string_view value) {
    return edit_yaml("a.yaml", text, {Change::insert, steps_in(path), parsed(value)}).bytes;
}

std::string without(std::string_view text, const std::string& path) {
    return edit_yaml("a.yaml", text, {Change::remove, steps_in(path)}).bytes;
}

TEST(YamlEdits, AValueKeepsItsCommentItsQuotesAndItsKeysSpelling) {
    EXPECT_EQ(with_set("Max-HP:   30  # tough\n", "max_hp", "45"), "Max-HP:   45  # tough\n");
    EXPECT_EQ(with_set("a: 'x'\nb: \"y\"", "a", prose_data("it's")), "a: 'it''s'\nb: \"y\"");
    EXPECT_EQ(with_set("a: [1,2 , 3]", "a", "[1, 7, 3]"), "a: [1,7 , 3]");
    EXPECT_EQ(with_set("a: # none\nb: ~\n", "a", "1"), "a: 1 # none\nb: ~\n");
    EXPECT_EQ(with_set("a:\nb: ~\n", "b", "1"), "a:\nb: 1\n");
    EXPECT_EQ(with_set("a: !!str &x 5\n", "a", "6"), "a: !!str &x 6\n");
}

TEST(YamlEdits, ALongTextChangesOnlyWhereItsWordsDo) {
    const std::string text = "a: >- # why\n  one two\n  three four\nb: 1\n";
    EXPECT_EQ(with_set(text, "a", prose_data("one two three: five")),
              "a: >- # why\n  one two\n  three: five\nb: 1\n");
    EXPECT_EQ(with_set(text, "a", prose_data("one\n'x'")), "a: \"one\\n'x'\" # why\nb: 1\n");
    EXPECT_EQ(with_set("a: one\n  two\n", "a", prose_data("one too")), "a: one\n  too\n");
}

TEST(YamlEdits, UsersTextStaysText) {
    for (const char* words :
         {"",        "no",      "null",     "~",          "12",           "1e3", "a: b",
          "a #b",    "#fff",    "*a",       "&a",         "!a",           "- a", "[a",
          "a, b",    "{guard}", "'",        "\"",         "\\",           " a",  "a ",
          "a\nb: c", "a\tb",    "%",        "<<",         "---",          "a:",  "|",
          "剣?",     "\x1b[2J", "a\u2028b", "\b\f\r\x7f", "\u202Ea\u202C"}) {
        for (const char* text :
             {"a: x\nb: 1\n", "{ a: x, b: 1 }", "a: 'x'", "a: |\n  x\n  y\n", "b: 1"}) {
            const Data read = parsed(with_set(text, "a", prose_data(words)));
            EXPECT_EQ(child_of(read, "a").text, words) << text;
        }
    }
    EXPECT_EQ(with_set("a: x", "a", prose_data("no")), "a: \"no\"");
    EXPECT_EQ(with_set("a: x", "a", prose_data("Go, and win.")), "a: Go, and win.");
}

TEST(YamlEdits, NewEntriesFollowTheStyleOfTheirNeighbours) {
    EXPECT_EQ(with_set("a: 1 # one\n# end\n", "b.c", "2"), "a: 1 # one\nb: { c: 2 }\n# end\n");
    EXPECT_EQ(with_set("a: {b: 1}", "a.c", "{d: 2}"), "a: {b: 1, c: {d: 2}}");
    EXPECT_EQ(with_new("a:\n- id: x\n  hp: 1\n", "a.2", "{id: y, b: [{c: 1}]}"),
              "a:\n- id: x\n  hp: 1\n- id: y\n  b:\n  - { c: 1 }\n");
    EXPECT_EQ(with_new("a:\n    - { id: x }\n", "a.1", "{id: y}"),
              "a:\n    - { id: y }\n    - { id: x }\n");
    EXPECT_EQ(with_new("a: [\n  1,\n  2,\n]", "a.3", "3"), "a: [\n  1,\n  2,\n  3,\n]");
    EXPECT_EQ(with_new("a: []", "a.1", "x"), "a: [x]");
    EXPECT_EQ(with_new("a: # none\nb: 1", "a.1", "{c: 1}"), "a: # none\n  - c: 1\nb: 1");
}

TEST(YamlEdits, RemovingTakesOnlyTheEntryAndItsOwnComment) {
    const std::string list = "a: # all\n  - x # first\n  # between\n  - x # second\nb: 1";
    EXPECT_EQ(without(list, "a.1"), "a: # all\n  # between\n  - x # second\nb: 1");
    EXPECT_EQ(without(list, "a.2"), "a: # all\n  - x # first\n  # between\nb: 1");
    EXPECT_EQ(without(without(list, "a.2"), "a.1"), "a: [] # all\n  # between\nb: 1");
    EXPECT_EQ(without(list, "a"), "b: 1");
    EXPECT_EQ(without("- a: 1\n  b: 2\n", "1.a"), "- b: 2\n");
    EXPECT_EQ(without("a: { b: 1, c: 2 }", "a.b"), "a: { c: 2 }");
    EXPECT_EQ(without("a: { b: 1, c: 2 }", "a.c"), "a: { b: 1 }");
}

TEST(YamlEdits, WhatComesThroughAnAliasOrAMergeChangesInThatPlaceAlone) {
    const std::string base = "t: &t { hp: 1, at: [2, 3] }\n";
    EXPECT_EQ(with_set(base + "a: *t\n", "a.hp", "5"), base + "a: { <<: *t, hp: 5 }\n");
    EXPECT_EQ(with_set(base + "a:\n  <<: *t\n", "a.at.2", "9"),
              base + "a:\n  <<: *t\n  at: [2, 9]\n");
    EXPECT_EQ(without(base + "a:\n  <<: *t\n  id: a\n", "a.hp"),
              base + "a:\n  id: a\n  at: [2, 3]\n");
    EXPECT_EQ(with_new("t: &t [1]\na: *t\n", "a.2", "2"), "t: &t [1]\na: [1, 2]\n");
}

TEST(YamlEdits, AliasesFollowTheirAnchorUnlessToldAndOutliveIt) {
    const std::string text = "a: &t { hp: 1 }\nb: { <<: *t, id: b }\nc: *t\n";
    const Edit edit{Change::set, {"a", "hp"}, word_data("2")};
    const Edited shared = edit_yaml("a.yaml", text, edit);
    EXPECT_EQ(shared.bytes, replace_all(text, "1", "2"));
    EXPECT_TRUE(shared.aliases_followed);
    EXPECT_EQ(edit_yaml("a.yaml", text, edit, 0, Aliases::keep_their_values).bytes,
              "a: &t { hp: 2 }\nb: { <<: *t, id: b, hp: 1 }\nc: { <<: *t, hp: 1 }\n");
    EXPECT_EQ(without(text, "a"), "b: { id: b, hp: 1 }\nc: { hp: 1 }\n");
}

TEST(YamlEdits, LineEndsMarksAndEncodingsStay) {
    const std::string before = "z: 0\nname: Zoë # 剣\nrows:\n  - a\n  - b\n";
    const std::string after = "name: Zoé # 剣\nrows:\n  - a\n  - c\nhp: 3\n";
    for (const std::string mark : {"", "\uFEFF"}) {
        for (const std::string ending : {"\n", "\r\n", "\r"}) {
            for (int encoding = 0; encoding < (ending == "\r" ? 1 : 3); ++encoding) {
                const auto saved = [&](const std::string& text) {
                    const std::string utf8 = mark + replace_all(text, "\n", ending);
                    return encoding == 0 ? utf8 : in_utf16(utf8, encoding == 2);
                };
                std::string bytes = with_set(without(saved(before), "z"), "name", "Zoé");
                bytes = with_set(with_new(without(bytes, "rows.2"), "rows.2", "c"), "hp", "3");
                EXPECT_EQ(bytes, saved(after));
            }
        }
    }
}

TEST(YamlEdits, OnlyTheNamedDocumentChanges) {
    EXPECT_EQ(edit_yaml("a.yaml", "%YAML 1.2\n---\na: 1\n...\n--- # two\na: 1\n",
                        {Change::set, {"a"}, word_data("2")}, 1)
                  .bytes,
              "%YAML 1.2\n---\na: 1\n...\n--- # two\na: 2\n");
}

TEST(YamlEdits, WhatCannotBeDoneCleanlyIsRefused) {
    EXPECT_THROW(with_set("a: [1", "a", "2"), BadInput);
    EXPECT_THROW(with_set("a: [1]", "a.2", "2"), BadInput);
    EXPECT_THROW(without("a: 1", "b"), BadInput);
    // The key has no colon, so a value after it would join it.
    EXPECT_THROW(with_set("{ a, b: 1 }", "a", "2"), BadInput);
}

} // namespace
} // namespace riposte::yaml

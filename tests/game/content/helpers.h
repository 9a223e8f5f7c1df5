#pragma once

#include "game/content/load.h"
#include "support/files.h"
#include "support/text.h"
#include "tests/support/messages.h"

#include <gtest/gtest.h>

namespace riposte::game {

inline constexpr const char* first_pack_file = "tests/packs/first-pack.yaml";
inline constexpr const char* every_key_file = "tests/game/content/packs/every-key.yaml";

inline LoadResult try_text(std::string yaml) {
    return try_compile_pack({.files = {{"pack.yaml", std::move(yaml)}}});
}

inline std::string all_said(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += to_text(diagnostic) + '\n';
    }
    return text;
}

// The pack is refused for exactly one reason, which has these words in it.
inline testing::AssertionResult refused(const LoadResult& result, std::string_view words) {
    const std::string said = all_said(result.diagnostics);
    if (result.pack || result.diagnostics.size() != 1) {
        return testing::AssertionFailure() << "expected one error about " << words << ":\n" << said;
    }
    return mentions(said, words);
}

// `body` starts on line 2.
inline testing::AssertionResult refused(const std::string& body, std::string_view words) {
    return refused(try_text("id: test\n" + body), words);
}

inline SharedPack pack_of(const std::string& body) {
    return compile_pack_text("id: test\n" + body);
}

inline std::string pack_with_hp(int hp) {
    return "id: t\nentities: [{id: a, hp: " + std::to_string(hp) + "}]\n";
}

inline const sim::Entity& entity_in(const Pack& pack, std::string_view id) {
    return pack.rules.entities[entity_named(pack, id).index()];
}

template <class Row> const Row& row_in(const std::vector<Row>& table, std::string_view id) {
    return table.at(sim::find_id<sim::EntityId>(table, id).index());
}

} // namespace riposte::game

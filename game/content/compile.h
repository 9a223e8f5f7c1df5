// The steps from a pack's files to its rules, stage and story.
#pragma once

#include "game/content/keys/draft.h"
#include "game/content/keys/keys.h"
#include "game/content/load.h"
#include "support/yaml/names.h"

namespace riposte::game::content {

// All of its files as one map. Throws GiveUp after a syntax error.
const Node& parse_files(const PackSource& source, NodePool& pool, Report& report);

// All that the pack names. Built-in rows come first. The rest are sorted, so that the order of
// files changes no fight; only encounters stay as they are written. Replays store row numbers, so
// this order is part of format 1.
Names gather_names(const Node& root);

// The tree with the override in it. A key that is not written yet is added, so the reader judges
// it like any other.
const Node* apply_override(const Node& root, const Override& change, NodePool& pool,
                           Report& report);

std::string_view default_feedback_yaml(); // assets/feedback.yaml

// The built-in rows and the default feedback contract, with the pack's values laid over them.
Draft draft_of(const Value& pack, const Names& names);

// Fills in the defaults that depend on other keys.
void complete_draft(Draft& draft, const Report& report);

// Mistakes that no one key shows. A pack of format 1 that loads must always load, so a new check
// belongs with the warnings of advice.h.
void check_fighters(const Draft& draft, Report& report);
void check_rooms(const Draft& draft, Report& report);
void check_encounters(const Draft& draft, Report& report);
void check_loot(const std::vector<sim::Loot>& loot, const std::string& owner, Report& report);
void check_inside(sim::Vec2 point, sim::Vec2 room_size, const std::string& path, Report& report);

sim::Room floor_plan_of(const RoomDraft& draft, sim::RoomId id);
std::size_t fighters_in(const EncounterDraft& encounter); // with every reinforcement

// Only for a draft with no errors.
void assemble(Draft draft, Pack& pack);

std::uint64_t hash_of(const Value& pack);

} // namespace riposte::game::content

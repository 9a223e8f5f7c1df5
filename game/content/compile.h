// The steps from a pack's files to its rules, stage and story.
#pragma once

#include "game/content/keys/draft.h"
#include "game/content/keys/keys.h"
#include "game/content/load.h"
#include "support/yaml/names.h"

namespace riposte::game::content {

// All of its files as one map. Throws GiveUp after a syntax error.
const Node& parse_files(const PackSource& source, NodePool& pool, Report& report);

void refuse_later_format(const Node& root, Report& report); // throws GiveUp

// All the steps below. The pack is filled in only if there is no error. Throws GiveUp.
void compile_tree(const Node& root, Pack& pack, Report& report);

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

// Fills in a name that is empty: reef_crab is shown as "Reef crab".
void name_from_id(std::string& name, const std::string& id);

// Fills in the defaults that depend on other keys.
void complete_draft(Draft& draft, const Report& report);

// Puts each row's own numbers in place of the placeholders in its description.
void fill_descriptions(const Value& pack, Draft& draft, Report& report);

// Mistakes that no one key shows. A pack of format 1 that loads must always load, so a new check
// belongs with the warnings of advice.h.
void check_fighters(const Draft& draft, Report& report);
void check_moves(const Draft& draft, Report& report);
void check_statuses(const Draft& draft, Report& report);
void check_rooms(const Draft& draft, Report& report);
void check_encounters(const Draft& draft, Report& report);
void check_story(const Draft& draft, Report& report); // talk, greetings and talents
void check_gauntlet(Draft& draft, Report& report);    // and fills in its defaults
void check_loot(const std::vector<sim::Loot>& loot, const std::string& owner, Report& report);
void check_inside(sim::Vec2 point, sim::Vec2 room_size, const std::string& path, Report& report);

sim::Room floor_plan_of(const RoomDraft& draft, sim::RoomId id);
std::size_t fighters_in(const EncounterDraft& encounter); // with every reinforcement

// A warning at a key path.
void warn_at(Report& report, const std::string& path, std::string message);

// These two are only for a draft with no errors. The first turns what is written into the rows that
// the simulation reads: one for each step, and a status for each key that is short for one.
void lower_draft(Draft& draft, Report& report);
void assemble(Draft draft, Pack& pack);

std::uint64_t hash_of(const Value& pack);

} // namespace riposte::game::content

// The layout of replay format 1. This describes such a file in the terms of format 2, whose
// reader does the rest: the ticks themselves are stored the same way in both.
#include "game/content/load.h"
#include "game/replay/carried.h"
#include "game/replay/opening.h"
#include "game/replay/wire.h"
#include "support/files.h"
#include "support/json_reader.h"
#include "support/text.h"

#include <glib.h>

#include <algorithm>
#include <sstream>

namespace riposte::game {
namespace {
namespace format_1 {

// Format 1 stores an enum as a bare number. These are the words that the numbers stood for.
constexpr std::string_view sides = "party enemies";
constexpr std::string_view outcomes = "unfinished victory defeat escaped";
constexpr std::string_view actions = "none attack guard brace reposition disengage maneuver";
constexpr std::string_view intents =
    "attack guard brace disengage reposition pressure protect finish";
constexpr std::string_view states = "guarded off_balance exposed fleeing pinned staggered";
constexpr std::string_view engagements = "engaged covered backline isolated";
constexpr std::string_view participations = "observing engaged supporting disengaging";
constexpr std::string_view statuses = "fighting down gone yielded";
constexpr std::string_view autoattacks = "stopped attacking paused";
constexpr std::string_view activities =
    "idle windup recovery flinch guard brace dash retreat intercept";
constexpr std::string_view terrains =
    "chokepoint open cramped slick obscured elevated hazard safe no_pursuit";
constexpr std::string_view hit_styles = "balanced precise forceful";
constexpr std::string_view rolls = "hit critical counter breakthrough stabilize reposition "
                                   "disengage intercept opportunity interrupt read";
constexpr std::string_view reactions = "none parry block counter_step glance";
constexpr std::string_view objectives = "defeat_all survive protect reach perform";
constexpr std::string_view feats = "riposte stand_firm outflank_guard strike_brace disengage";
constexpr std::string_view bends =
    "none unguardable haste unstoppable no_flank ignores_armor reads whirlwind tireless";
constexpr std::string_view effects =
    "damage heal damage_over_time heal_over_time modify apply_state clear_state push pull taunt "
    "disarm summon tag_zone grant_reaction resource morale stamina";
constexpr std::string_view refusals =
    "none busy stamina pinned cooldown resource no_target out_of_range prerequisite no_maneuver "
    "door_held door_locked nothing_here no_reaction";
constexpr std::string_view assists = "wider_reads less_damage";
constexpr std::string_view commands =
    "move press release select interact ready assist join drop quit spawn puppet perturb";
constexpr std::string_view cues =
    "fight.started fight.ended round.summary input.action input.refused combat.target.switched "
    "combat.autoattack combat.telegraph combat.swing combat.hit combat.miss combat.whiff "
    "combat.evaded combat.missile.stopped combat.counter combat.guard.broken combat.read "
    "combat.outflanked combat.outflank.failed combat.stabilized combat.intercepted combat.reaction "
    "combat.opportunity combat.interrupted combat.readied state.gained state.lost combat.healed "
    "combat.over_time combat.effect resource.changed combat.combo combat.defeated morale.fled "
    "morale.rallied morale.yielded fight.left morale.routed morale.collapse combat.disengaged "
    "combat.disengage.failed combat.reengaged room.entered pursuit.started pursuit.ended "
    "room.interacted fight.arrived fight.joined player.away player.back boss.phase "
    "fight.consequence ai.intent roll";
constexpr std::string_view marks = "critical glance guarded riposte intercepted unguardable ranged "
                                   "lethal hazard passed wounded stamina_low automatic";
constexpr std::string_view tells = "attack shot unguardable outflank support hazard";
constexpr std::string_view prompts = "none door held_door locked_door lever brazier join_fight";
constexpr std::string_view fixtures = "lever brazier";
constexpr std::string_view shapes = "none wedge line circle";

// A column of format 2, by its table and name, and how format 1 held it.
struct Origin {
    std::string_view table;
    std::string_view name;
    std::string_view words;
    std::string_view column; // empty when the name is the same
    std::string_view mark;   // it counts only when the cue has this mark
};

// Any column that is not listed here is a plain number, and has the same name in both formats.
// clang-format off
constexpr Origin origins[] = {
    {"", "outcome", outcomes}, {"", "objective.kind", objectives},

    {"figures", "states", states, "states.bits"},
    {"figures", "engagement", engagements, "engagement.bits"},
    {"figures", "side", sides}, {"figures", "status", statuses}, {"figures", "intent", intents},
    {"figures", "activity", activities}, {"figures", "action", actions},
    {"figures", "buffered", actions}, {"figures", "participation", participations},
    {"figures", "hit_style", hit_styles},
    {"telegraphs", "area.shape", shapes}, {"telegraphs", "kind", tells},
    {"telegraphs", "side", sides}, {"missiles", "side", sides},
    {"zones", "area.shape", shapes}, {"zones", "tags", terrains, "tags.bits"},
    {"zones", "spared", sides},
    {"players", "autoattack", autoattacks}, {"players", "prompt", prompts},
    {"players", "granted", reactions},
    {"players", "maneuvers[0].refusal", refusals}, {"players", "maneuvers[1].refusal", refusals},
    {"players", "maneuvers[2].refusal", refusals}, {"players", "maneuvers[3].refusal", refusals},

    // Every kind of cue shared the same few columns.
    {"cues", "kind", cues}, {"cues", "source_side", sides}, {"cues", "target_side", sides},
    {"cues", "fight.ended.outcome", outcomes, "detail"},
    {"cues", "round.summary.round", "", "detail"},
    {"cues", "round.summary.dealt", "", "guard_stopped"},
    {"cues", "round.summary.taken", "", "armor_stopped"},
    {"cues", "round.summary.enemies_left", "", "amount"},
    {"cues", "round.summary.wounded", "", "marks.bits", "wounded"},
    {"cues", "round.summary.stamina_low", "", "marks.bits", "stamina_low"},
    {"cues", "input.action.action", actions, "detail"},
    {"cues", "input.refused.action", actions, "amount"},
    {"cues", "input.refused.reason", refusals, "detail"},
    {"cues", "combat.autoattack.autoattack", autoattacks, "detail"},
    {"cues", "combat.telegraph.kind", tells, "detail"},
    {"cues", "combat.telegraph.ticks", "", "amount"},
    {"cues", "combat.swing.kind", tells, "detail"},
    {"cues", "combat.swing.hit_style", hit_styles, "hit_style"},
    {"cues", "combat.hit.damage", "", "amount"},
    {"cues", "combat.hit.hit_style", hit_styles, "hit_style"},
    {"cues", "combat.hit.guard_stopped", "", "guard_stopped"},
    {"cues", "combat.hit.armor_stopped", "", "armor_stopped"},
    {"cues", "combat.hit.marks", marks, "marks.bits"},
    {"cues", "combat.hit.hazard", "", "detail", "hazard"},
    {"cues", "combat.read.feat", feats, "detail"},
    {"cues", "combat.reaction.reaction", reactions, "detail"},
    {"cues", "combat.readied.amount", "", "amount"},
    {"cues", "state.gained.state", states, "detail"},
    {"cues", "state.gained.ticks", "", "amount"},
    {"cues", "state.lost.state", states, "detail"},
    {"cues", "combat.healed.amount", "", "amount"},
    {"cues", "combat.over_time.amount", "", "amount"},
    {"cues", "combat.effect.effect", effects, "detail"},
    {"cues", "combat.effect.amount", "", "amount"},
    {"cues", "resource.changed.resource", "", "detail"},
    {"cues", "resource.changed.amount", "", "amount"},
    {"cues", "combat.combo.amount", "", "amount"},
    {"cues", "room.interacted.fixture", fixtures, "detail"},
    {"cues", "fight.joined.participation", participations, "detail"},
    {"cues", "boss.phase.phase", "", "amount"},
    {"cues", "boss.phase.bend", bends, "detail"},
    {"cues", "fight.consequence.encounter", "", "amount"},
    {"cues", "fight.consequence.consequence", "", "detail"},
    {"cues", "ai.intent.intent", intents, "detail"},
    {"cues", "ai.intent.score", "", "amount"},
    {"cues", "roll.kind", rolls, "detail"},
    {"cues", "roll.chance", "", "amount"},
    {"cues", "roll.passed", "", "marks.bits", "passed"},

    // So did every kind of command. A field that kept its name, as in spawn.entity, is not listed.
    {"commands", "kind", commands},
    {"commands", "press.action", actions, "action"}, {"commands", "press.slot", "", "value"},
    {"commands", "press.aim.x", "", "heading.x"}, {"commands", "press.aim.y", "", "heading.y"},
    {"commands", "release.action", actions, "action"},
    {"commands", "assist.assist", assists, "index"}, {"commands", "assist.amount", "", "value"},
    {"commands", "spawn.side", sides, "index"},
    {"commands", "puppet.action", actions, "action"}, {"commands", "puppet.on", "", "value"},
};
// clang-format on

std::vector<std::string> split_words(std::string_view text) {
    std::istringstream stream{std::string(text)};
    return {std::istream_iterator<std::string>(stream), {}};
}

std::size_t place_in(const std::vector<std::string>& list, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(list, name) - list.begin());
}

StoredTable upgraded(const std::string& table, const std::vector<std::string>& old_columns) {
    StoredTable stored{table, old_columns.size()};
    const auto add = [&](StoredColumn column, std::string_view from) {
        column.cell = place_in(old_columns, from);
        if (column.cell < stored.width &&
            (!column.only_if || column.only_if->cell < stored.width)) {
            stored.columns.push_back(std::move(column));
        }
    };
    for (const Origin& origin : origins) {
        if (origin.table != table) {
            continue;
        }
        StoredColumn column{{std::string(origin.name), split_words(origin.words)}};
        if (!origin.mark.empty()) {
            column.only_if = {place_in(old_columns, "marks.bits"),
                              std::uint64_t{1} << place_in(split_words(marks), origin.mark)};
        }
        add(std::move(column), origin.column.empty() ? origin.name : origin.column);
    }
    const std::vector<std::string> meters = split_words(rolls);
    for (std::size_t meter = 0; meter < meters.size(); ++meter) {
        add({{"meters." + meters[meter]}}, "meters[" + std::to_string(meter) + ']');
    }
    const std::vector<std::string> kinds = split_words(table == "commands" ? commands : "");
    for (const std::string& name : old_columns) {
        add({{name}}, name);
        for (const std::string& kind : kinds) {
            add({{std::string(kind).append(".").append(name)}}, name);
        }
    }
    return stored;
}

Layout upgraded_layout(const JsonInput& tables) {
    constexpr std::size_t max_old_columns = 256;
    Layout layout;
    for (const JsonInput& table : tables) {
        const auto columns = table.at("columns").get<std::vector<std::string>>();
        if (layout.size() == max_tables || columns.size() > max_old_columns) {
            throw Malformed("its header lists too many tables or columns");
        }
        layout.push_back(upgraded(table.at("table").get<std::string>(), columns));
    }
    return layout;
}

// Format 1 carries a pack's files byte for byte. The release that wrote it read a file as
// Windows-1252 if it was neither UTF-8 nor UTF-16, which always has zero bytes in YAML.
void convert_windows_1252(std::string& text) {
    if (text.find('\0') != std::string::npos ||
        g_utf8_validate_len(text.data(), text.size(), nullptr) != 0) {
        return;
    }
    gchar* utf8 = g_convert(text.data(), static_cast<gssize>(text.size()), "UTF-8", "WINDOWS-1252",
                            nullptr, nullptr, nullptr);
    if (utf8 != nullptr) {
        text = utf8;
        g_free(utf8);
    }
}

} // namespace format_1
} // namespace

Opening upgrade_format_1(std::string_view header, std::string_view pack) {
    Opening opening;
    std::string own_art_folder;
    read_json(header, [&](const JsonInput& json) {
        opening.commands = format_1::upgraded_layout(json.at("commands"));
        opening.choreography = format_1::upgraded_layout(json.at("choreography"));
        own_art_folder = json.value("art_folder", "");
    });
    // It has no stage but the one that its pack compiles to. It has no setup either, and needs
    // none: its rules are gone, so it can only be watched.
    PackSource source = source_from_bytes(pack);
    for (PackFile& file : source.files) {
        format_1::convert_windows_1252(file.text);
    }
    const SharedPack compiled = compile_pack(as_format_1_read_it(std::move(source)));
    opening.stage = compiled->stage;
    opening.complete = statuses_of_format_1(compiled, opening.choreography);
    opening.pack = pack;
    opening.pack_hash = compiled->hash;
    opening.lacks_art = !own_art_folder.empty() && !is_folder(own_art_folder);
    opening.stage.art_folder = own_art_folder.empty() ? art_folder_named(compiled->stage.pack_id)
                               : opening.lacks_art    ? ""
                                                      : own_art_folder;
    return opening;
}

} // namespace riposte::game

#include "game/gauntlet/save_format.h"

#include "game/gauntlet/fields.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/plan.h"
#include "game/gauntlet/progress.h"
#include "game/gauntlet/save.h"
#include "support/lists.h"

namespace riposte::game::gauntlet {

RIPOSTE_STORED(Wave, entity, count, delay_ticks, statuses, room, at)
RIPOSTE_STORED(Plan, kind, name, goal, music, seed, rooms, party, foes, affixes, statuses,
               party_statuses, foe_statuses, objective, duration_ticks, objective_id, feat, feats)
RIPOSTE_STORED(Node, kind, row, across, next, patron, event, plan)
RIPOSTE_STORED(Map, world, boss, nodes, path)
RIPOSTE_STORED(Item, kind, id, number, rarity, sold)
RIPOSTE_STORED(Pick, kind, patron, rarity, size, dealt, items)
RIPOSTE_STORED(Held, id, stacks, rarity)
RIPOSTE_STORED(Entrant, hero, name, colour)
RIPOSTE_STORED(Member, hero, name, colour, hp, coins, boons, relics, statuses, deck, companions,
               picks, offers, plain_offers, away, counts, actions, offered, picked)
RIPOSTE_STORED(Moment, score, tick, text)
RIPOSTE_STORED(Tally, ticks, damage_taken, spared, cut_down, fleeing, opinions, best, worst)
RIPOSTE_STORED(Fought, act, row, kind, name, room, line_up, foes, outcome, tally, replay)
RIPOSTE_STORED(Start, seed, party, heat, locked, daily, turns)
RIPOSTE_STORED(Run, start, stage, party, acts, event, fight, tally, fights, events, earned,
               coins_earned, opinions, news, steps)
RIPOSTE_STORED(HeroRecord, runs, wins, most_fights, best_heat, fastest_ticks, counts)
RIPOSTE_STORED(Profile, feats, heroes, foes, statuses, dailies)
RIPOSTE_STORED(Snapshot, rules_version, pack_hash, fight, world_hash, world)
RIPOSTE_STORED(Saved, profile, run, snapshot)

namespace {

constexpr int most_in_an_offer = 64;
constexpr std::size_t most_nodes = 256;

void require_sound_map(const Map& map) {
    require_stored(!map.nodes.empty() && map.nodes.size() <= most_nodes && map.nodes[0].row == 0 &&
                       map.nodes.back().kind == NodeKind::boss,
                   "nodes");
    const int count = static_cast<int>(map.nodes.size());
    for (int place = 0; place < count; ++place) {
        const Node& node = map.nodes[static_cast<std::size_t>(place)];
        require_stored(node.row >= 0 && node.row <= place, "row");
        require_stored(node.across >= 0 && node.across <= 1000, "across");
        require_stored(node.next.empty() == (place == count - 1) &&
                           std::ranges::all_of(
                               node.next, [&](int next) { return next > place && next < count; }),
                       "next");
        require_stored(!node.plan || (is_fought(node.kind) && node.plan->kind == node.kind),
                       "plan");
    }
    require_stored(std::ranges::all_of(map.path, [&](int at) { return at >= 0 && at < count; }),
                   "path");
}

void require_sound_picks(const std::vector<Pick>& picks) {
    for (const Pick& pick : picks) {
        require_stored(pick.kind > OfferKind::event && pick.size > 0 &&
                           pick.size <= most_in_an_offer,
                       "picks");
    }
}

// What the rest of the code takes for granted, whatever the pack.
void require_sound(const Run& run) {
    require_stored(!run.party.empty() && run.party.size() <= sim::max_players && !run.party[0].away,
                   "party");
    std::ranges::for_each(run.acts, require_sound_map);
    require_sound_picks(run.earned);
    for (const Member& member : run.party) {
        require_sound_picks(member.picks);
        require_stored(member.hp >= 0 && member.coins >= 0, "party");
    }
    require_stored(run.fight ? node_of(run) != nullptr && is_fought(run.fight->kind) &&
                                   (run.stage == Stage::node || run.stage == Stage::fight)
                             : run.stage != Stage::fight,
                   "fight");
    require_stored(run.stage != Stage::route ||
                       (!run.acts.empty() && !open_nodes(run.acts.back()).empty()),
                   "stage");
    require_stored(run.event.empty() ||
                       (node_of(run) != nullptr && (run.stage == Stage::node || is_over(run))),
                   "event");
}

} // namespace

std::string encode_run(const Run& run) {
    return json_line(to_stored(run));
}

Run decode_run(const Pack& pack, std::string_view text) {
    if (text.size() > largest_save) {
        throw BadInput("the run is too large");
    }
    Run run;
    from_stored(parse_json(text), "run", run);
    require_sound(run);
    fit_to_pack(pack, run);
    return run;
}

std::string encode_saved(const Saved& saved) {
    Json json{{"format", run_save_format}};
    json.update(to_stored(saved));
    return json_line(json) + '\n';
}

Decoded decode_saved(std::string_view text) {
    try {
        const JsonInput json = parse_json(text);
        require_stored(json.is_object() && json.contains("format"), "format");
        const auto format = stored_number<std::uint64_t>(json.at("format"), "format");
        if (format > run_save_format) {
            return {SaveText::newer};
        }
        require_stored(format > 0, "format");
        Decoded decoded{SaveText::good};
        from_stored(json, "save", decoded.saved);
        if (decoded.saved.run) {
            require_sound(*decoded.saved.run);
        }
        return decoded;
    } catch (const BadInput& fault) {
        return {.fault = fault.what()};
    }
}

} // namespace riposte::game::gauntlet

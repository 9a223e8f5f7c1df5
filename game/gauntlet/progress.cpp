#include "game/gauntlet/progress.h"

#include "game/gauntlet/lookup.h"
#include "game/gauntlet/map.h"
#include "game/gauntlet/offers.h"
#include "game/gauntlet/plan.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

void add_companions(const Pack& pack, const Run& run, Plan& plan) {
    for (const Member& member : run.party) {
        for (const std::string& companion : member.companions) {
            if (!member.away && entity_id(pack, companion)) {
                plan.party.push_back({.entity = companion, .room = plan.party.front().room});
            }
        }
    }
}

bool is_stocked(const Pack& pack, const Run& run, OfferKind kind, const Item& item) {
    switch (item.kind) {
    case ItemKind::boon:
        return find_boon(pack, item.id) != nullptr;
    case ItemKind::relic:
        return find_relic(pack, item.id) != nullptr;
    case ItemKind::card:
        return static_cast<bool>(maneuver_id(pack, item.id));
    case ItemKind::deal:
        return find_deal(pack, run, kind, item.id) != nullptr;
    default:
        return false;
    }
}

} // namespace

void move_on(const Pack& pack, Run& run) {
    if (is_over(run) || run.stage == Stage::fight) {
        return;
    }
    bool waiting = !run.event.empty();
    for (std::size_t player = 0; player < run.party.size(); ++player) {
        deal_next_pick(pack, run, player);
        waiting = waiting || (!run.party[player].away && !run.party[player].picks.empty());
    }
    if (run.stage != Stage::node || waiting) {
        return;
    }
    if (run.fight) {
        add_companions(pack, run, *run.fight);
        run.tally = {};
        run.stage = Stage::fight;
    } else if (run.acts.empty() || open_nodes(run.acts.back()).empty()) {
        run.stage = Stage::world;
    } else {
        run.stage = Stage::route;
        settle_open_nodes(pack, run);
    }
}

void fit_to_pack(const Pack& pack, Run& run) {
    const Design& design = design_of(pack);
    for (Member& member : run.party) {
        for (Pick& pick : member.picks) {
            const auto lost = std::erase_if(pick.items, [&](const Item& item) {
                return !is_stocked(pack, run, pick.kind, item);
            });
            // A shop that was dealt again would sell the same things twice.
            pick.dealt = pick.dealt && (lost == 0 || pick.kind == OfferKind::shop);
        }
    }
    if (find_row(design.events, run.event) == nullptr) {
        run.event.clear();
    }
    const std::string hero = id_of(pack, hero_of(pack, run.party.front()).entity);
    const auto is_stale = [&](const std::optional<Plan>& plan) {
        return !plan || !can_be_fought(pack, *plan) || plan->party.front().entity != hero;
    };
    if (run.fight && is_stale(run.fight)) {
        run.fight = plan_fight(pack, run, run.fight->kind,
                               static_cast<std::size_t>(run.acts.back().path.back()));
        run.stage = run.stage == Stage::fight ? Stage::node : run.stage;
    }
    if (run.stage == Stage::route &&
        std::ranges::any_of(open_nodes(run.acts.back()), [&](int place) {
            const Node& node = run.acts.back().nodes[static_cast<std::size_t>(place)];
            return node.kind == NodeKind::event ? find_row(design.events, node.event) == nullptr
                                                : is_fought(node.kind) && is_stale(node.plan);
        })) {
        settle_open_nodes(pack, run);
    }
    move_on(pack, run);
}

std::string unknown_ids_in(const Pack& pack, const Run& run) {
    constexpr std::size_t most_named = 3;
    Ids faults;
    const auto check = [&](std::string_view noun, const Ids& ids, const auto& rows) {
        const Ids known = mapped(rows, [](const auto& row) { return row.id; });
        for (const std::string& id : ids) {
            if (faults.size() > most_named || contains(known, id)) {
                continue;
            }
            const std::string meant = near_miss(id, known);
            std::string fault = fmt::format("the {} {}", noun, in_quotes(id));
            fault += meant.empty() ? "" : " (it has " + in_quotes(meant) + ')';
            if (!contains(faults, fault)) {
                faults.push_back(std::move(fault));
            }
        }
    };
    check("heat", run.start.heat, design_of(pack).heat);
    for (const Member& member : run.party) {
        check("hero", {member.hero}, design_of(pack).heroes);
        check("boon", mapped(member.boons, &Held::id), pack.rules.statuses);
        check("relic", member.relics, pack.rules.statuses);
        check("status", member.statuses, pack.rules.statuses);
        check("card", member.deck, pack.rules.maneuvers);
        check("companion", member.companions, pack.rules.entities);
    }
    if (faults.size() > most_named) {
        faults.back() = "and more";
    }
    return joined(faults, ", ");
}

} // namespace riposte::game::gauntlet

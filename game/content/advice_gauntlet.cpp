// What makes a gauntlet that loads fall short of its promises.
#include "game/content/adviser.h"
#include "game/content/calls.h"
#include "game/content/gauntlet.h"
#include "support/lists.h"
#include "support/spelling.h"

namespace riposte::game::content {
namespace {

std::size_t most_fights_in(const gauntlet::Act& act) {
    return static_cast<std::size_t>(std::ranges::count_if(act.rows, [](const auto& row) {
        return contains(row, gauntlet::NodeKind::fight) || contains(row, gauntlet::NodeKind::elite);
    }));
}

void advise_on_world(const gauntlet::World& world, const std::string& path, Adviser& adviser) {
    const Pack& pack = adviser.pack;
    const std::size_t fights = std::ranges::max(mapped(pack.gauntlet->acts, most_fights_in));
    if (world.rooms.size() < fights) {
        adviser.warn(path + ".rooms",
                     "one way through an act can have {} fights, so with {} rooms some repeat",
                     fights, world.rooms.size());
    }
    std::vector<sim::EntityId> first;
    for (const gauntlet::Foe& foe : world.foes) {
        if (foe.from_act == 1) {
            first.push_back(foe.entity);
        }
    }
    if (calls_of(pack, first).size() < gauntlet::fewest_answers) {
        adviser.warn(path + ".foes", "in the first act these call for only one answer; give one a "
                                     "shove, a stance or a blow that cannot be guarded");
    }
}

void advise_on_patron(const gauntlet::Patron& patron, const std::string& path, Adviser& adviser) {
    if (std::ranges::none_of(adviser.pack.gauntlet->boons, [&](const gauntlet::Boon& boon) {
            return boon.patrons == std::vector{patron.id} && boon.answer != sim::Action::none;
        })) {
        adviser.warn(path, "{} has no boon on an answer, and offers no other until one is held",
                     in_quotes(patron.id));
    }
}

} // namespace

void advise_on_gauntlet(Adviser& adviser) {
    const gauntlet::Design& design = *adviser.pack.gauntlet;
    for (const auto& [world, path] : with_paths(design.worlds, "gauntlet.worlds")) {
        advise_on_world(world, path, adviser);
    }
    for (const auto& [patron, path] : with_paths(design.patrons, "gauntlet.patrons")) {
        advise_on_patron(patron, path, adviser);
    }
    if (design.worlds.size() < design.acts.size()) {
        adviser.warn("gauntlet.worlds", "with {} acts, a world is played twice",
                     design.acts.size());
    }
    for (const auto& [act, path] : with_paths(design.acts, "gauntlet.acts")) {
        for (const auto& row : act.rows) {
            if (design.affixes.empty() && contains(row, gauntlet::NodeKind::elite)) {
                adviser.warn(path + ".rows", "the gauntlet has no affixes for these elites");
            }
            if (design.events.empty() && contains(row, gauntlet::NodeKind::event)) {
                adviser.warn(path + ".rows", "the gauntlet has no events, so these become fights");
            }
        }
    }
}

} // namespace riposte::game::content

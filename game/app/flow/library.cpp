#include "game/app/flow/library.h"

#include "game/app/flow/cards.h"
#include "game/campaign/save.h"
#include "support/error.h"
#include "support/files.h"

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

constexpr const char* shipped_gauntlet_id = "gauntlet";

// Past the last when it is not listed.
std::size_t place_in_worlds(const Services& services, const Pack& pack) {
    const auto listed = std::ranges::find_if(services.worlds, [&pack](const SharedPack& other) {
        return same_file(other->location, pack.location);
    });
    return static_cast<std::size_t>(listed - services.worlds.begin());
}

} // namespace

void open_title_screen(Services& services) {
    services.controls.pads.unseat_all();
    load_shipped_worlds(services);
    if (services.worlds.empty()) {
        throw BadInput("there is no world to play: no shipped pack loads");
    }
    note_started_campaigns(services);
    set_backdrop(services.view, services.worlds.front()->stage);
    services.menus.open(ui::Screen::title);
}

void load_shipped_worlds(Services& services) {
    if (services.has_shipped_worlds) {
        return;
    }
    const std::vector<SharedPack> opened_by_path = std::exchange(services.worlds, {});
    services.menu_data.worlds.clear();
    for (const std::string& id : shipped_packs()) {
        // It compiles every world again, so it waits until it is asked for.
        if (id == shipped_gauntlet_id) {
            continue;
        }
        attempt(services.view, [&] {
            // One with no fight is only for other packs to use.
            if (const SharedPack pack = load_pack(id); !pack->rules.encounters.empty()) {
                add_world(services, pack);
            }
        });
    }
    services.menus.select_world(0);
    for (const SharedPack& pack : opened_by_path) {
        add_world(services, pack);
    }
    services.has_shipped_worlds = true;
}

const SharedPack& shipped_gauntlet(Services& services) {
    if (!services.gauntlet) {
        services.gauntlet = load_pack(shipped_gauntlet_id);
    }
    return services.gauntlet;
}

void add_world(Services& services, const SharedPack& pack) {
    const std::size_t place = place_in_worlds(services, *pack);
    services.worlds.resize(std::max(services.worlds.size(), place + 1));
    services.menu_data.worlds.resize(services.worlds.size());
    services.worlds[place] = pack;
    services.menu_data.worlds[place] = world_card(*pack);
    services.menus.select_world(place);
}

FightPlan plan_for(const Services& services, ui::request::StartFight picked) {
    return {.pack = services.worlds.at(picked.world),
            .setup = {.encounter = picked.encounter, .seed = fresh_seed()}};
}

void go_to_listing(Services& services, const FightPlan& plan) {
    if (const std::size_t world = place_in_worlds(services, *plan.pack);
        world < services.worlds.size()) {
        services.menus.go_to_fight(world, plan.setup.encounter.index());
    }
}

void note_started_campaigns(Services& services) {
    for (std::size_t world = 0; world < services.worlds.size(); ++world) {
        services.menu_data.worlds[world].campaign_started = has_save(*services.worlds[world]);
    }
}

} // namespace riposte::game

#include "game/app/flow/library.h"

#include "game/app/flow/cards.h"
#include "game/campaign/save.h"
#include "game/content/installed.h"
#include "game/content/saving.h"
#include "game/content/share/install.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>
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

bool is_playable(const Pack& pack) {
    return !pack.rules.encounters.empty() || pack.gauntlet; // or else it is only for others to use
}

// The menus show every world's fighters at once, so each world that is not shipped lends its art
// as a used pack would.
void show_every_world(Services& services) {
    note_started_campaigns(services);
    sim::Stage stage = services.worlds.front()->stage;
    for (const SharedPack& pack : services.worlds) {
        if (!is_shipped(pack->location)) {
            stage.uses.push_back({pack->stage.pack_id, pack->stage.art_folder});
            append(stage.uses, pack->stage.uses);
        }
    }
    set_backdrop(services.view, stage);
}

ui::WorldCard card_in_list(const Pack& pack) {
    ui::WorldCard card = world_card(pack);
    const auto qualify = [&](sim::ActorLook& look) {
        if (!look.figure.empty() && pack_part(look.figure).empty()) {
            look.figure = qualified(pack.stage.pack_id, look.figure);
        }
    };
    if (!is_shipped(pack.location)) {
        card.map = pack_part(card.map).empty() ? qualified(pack.stage.pack_id, card.map) : card.map;
        qualify(card.hero);
        for (ui::EncounterCard& encounter : card.encounters) {
            std::ranges::for_each(encounter.foes, qualify, &ui::CastMember::look);
        }
    }
    return card;
}

void load_own_worlds(Services& services) {
    for (const InstalledPack& own : installed_packs()) {
        try {
            if (const SharedPack pack = load_pack(own.location); is_playable(*pack)) {
                add_world(services, pack);
            }
        } catch (const BadInput& errors) {
            const std::string_view all = errors.what();
            services.menu_data.broken_worlds.push_back(
                {printable(own.id),
                 replace_all(all.substr(0, all.find('\n')), user_packs_folder() + '/', "")});
        }
    }
}

void open_title_with_listed_worlds(Services& services) {
    services.controls.pads.unseat_all();
    show_every_world(services);
    services.menus.open(ui::Screen::title);
}

// One that is among `loaded` is not read again.
SharedPack shipped_world(const std::string& id, const std::vector<SharedPack>& loaded) {
    const auto known = std::ranges::find_if(loaded, [&id](const SharedPack& pack) {
        return pack->stage.pack_id == id && is_shipped(pack->location);
    });
    return known != loaded.end() ? *known : load_pack(id);
}

} // namespace

void open_title_screen(Services& services) {
    load_worlds(services);
    if (services.worlds.empty()) {
        throw BadInput("there is no world to play: no shipped pack loads");
    }
    open_title_with_listed_worlds(services);
}

void open_first_title_screen(Services& services) {
    const std::vector<std::string> ids = shipped_packs();
    const SharedPack first = ids.empty() || ids.front() == shipped_gauntlet_id
                                 ? nullptr
                                 : try_load_pack(ids.front()).pack;
    if (first && is_playable(*first)) {
        add_world(services, first);
        open_title_with_listed_worlds(services);
    } else {
        open_title_screen(services);
    }
}

void finish_title_screen(Services& services) {
    if (!services.has_loaded_worlds) {
        load_worlds(services);
        show_every_world(services);
    }
}

void load_worlds(Services& services) {
    if (services.has_loaded_worlds) {
        return;
    }
    const std::vector<SharedPack> loaded = std::exchange(services.worlds, {});
    services.menu_data.worlds.clear();
    for (const std::string& id : shipped_packs()) {
        // It compiles every world again, so it waits until it is asked for.
        if (id == shipped_gauntlet_id) {
            continue;
        }
        attempt(services.view, [&] {
            if (const SharedPack pack = shipped_world(id, loaded); is_playable(*pack)) {
                add_world(services, pack);
            }
        });
    }
    load_own_worlds(services);
    services.menus.select_world(0);
    for (const SharedPack& pack : loaded) {
        add_world(services, pack);
    }
    services.has_loaded_worlds = true;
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
    services.menu_data.worlds[place] = card_in_list(*pack);
    services.menus.select_world(place);
}

void install_dropped(Services& services, const std::string& path) {
    const Installation done = install_pack(path);
    const sim::Stage& stage = done.pack->stage;
    std::erase_if(services.menu_data.broken_worlds, [&](const ui::BrokenWorld& broken) {
        return canonical_id(broken.id) == canonical_id(stage.pack_id);
    });
    services.view.notices.post(fmt::format(
        "{} is installed{}.", stage.pack_name,
        done.replaced.empty() ? "" : ". The earlier version is kept in " + done.replaced));
    if (!is_playable(*done.pack)) {
        return;
    }
    add_world(services, done.pack);
    constexpr std::array browsing{ui::Screen::title, ui::Screen::worlds, ui::Screen::encounters};
    if (services.menus.began_at(ui::Screen::title) &&
        contains(browsing, *services.menus.screen())) {
        open_title_screen(services);
        services.menus.go_to_fight(place_in_worlds(services, *done.pack), 0);
    }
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

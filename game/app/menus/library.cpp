#include "game/app/menus/library.h"

#include "game/app/menus/cards.h"
#include "game/app/session/online.h"
#include "game/app/session/starting.h"
#include "game/replay/recordings.h"
#include "game/replay/summary.h"
#include "support/error.h"
#include "support/files.h"

#include <algorithm>
#include <ctime>
#include <utility>

namespace riposte::game {
namespace {

// Past the last when it is not listed.
std::size_t place_in_worlds(const App& app, const Pack& pack) {
    const auto listed = std::ranges::find_if(app.worlds, [&pack](const SharedPack& other) {
        return same_file(other->location, pack.location);
    });
    return static_cast<std::size_t>(listed - app.worlds.begin());
}

std::string day_and_time(std::time_t moment) {
    std::tm local{};
    std::array<char, 32> text{};
    localtime_r(&moment, &local);
    return {text.data(), std::strftime(text.data(), text.size(), "%d %b %H:%M", &local)};
}

// One that cannot be read is listed too: choosing it gives the player the cause.
ui::ReplayCard replay_card(const Recording& recording) {
    const std::optional<ReplaySummary> summary = summarise_replay(recording.path);
    if (!summary) {
        return {.title = "Unreadable", .detail = recording.name, .kept = recording.kept};
    }
    return {.title = summary->header.encounter_name,
            .detail = summary->header.pack_name + ", " + day_and_time(recording.written_at) +
                      (summary->complete ? "" : ", cut short"),
            .outcome = summary->outcome,
            .length = summary->length,
            .kept = recording.kept};
}

} // namespace

void show_title(App& app) {
    end_session(app);
    hang_up(app);
    app.campaign.reset();
    app.controls.pads.unseat_all();
    load_shipped_worlds(app);
    if (app.worlds.empty()) {
        throw BadInput("there is no world to play: no shipped pack loads");
    }
    note_started_campaigns(app);
    set_backdrop(app, *app.worlds.front());
    app.menus.open(ui::Screen::title);
}

void set_backdrop(App& app, const Pack& pack) {
    const std::vector<sim::EncounterLook>& encounters = pack.stage.encounters;
    const auto fight =
        std::ranges::find(encounters, sim::EncounterKind::fight, &sim::EncounterLook::kind);
    app.backdrop = fight == encounters.end() ? sim::RoomId{0} : fight->rooms.front();
    set_stage(app.view, pack.stage);
    app.view.audio.play_menu_music();
}

void load_shipped_worlds(App& app) {
    if (app.has_shipped_worlds) {
        return;
    }
    const std::vector<SharedPack> opened_by_path = std::exchange(app.worlds, {});
    app.menu_data.worlds.clear();
    for (const std::string& id : shipped_packs()) {
        attempt(app, [&] { add_world(app, load_pack(id)); });
    }
    app.menus.select_world(0);
    for (const SharedPack& pack : opened_by_path) {
        add_world(app, pack);
    }
    app.has_shipped_worlds = true;
}

void add_world(App& app, const SharedPack& pack) {
    const std::size_t place = place_in_worlds(app, *pack);
    app.worlds.resize(std::max(app.worlds.size(), place + 1));
    app.menu_data.worlds.resize(app.worlds.size());
    app.worlds[place] = pack;
    app.menu_data.worlds[place] = world_card(*pack);
    app.menus.select_world(place);
}

void go_to_listing(App& app, const FightPlan& plan) {
    if (const std::size_t world = place_in_worlds(app, *plan.pack); world < app.worlds.size()) {
        app.menus.go_to_fight(world, plan.setup.encounter.index());
    }
}

void note_started_campaigns(App& app) {
    for (std::size_t world = 0; world < app.worlds.size(); ++world) {
        app.menu_data.worlds[world].campaign_started = has_save(*app.worlds[world]);
    }
}

void list_replays(App& app) {
    app.replay_paths.clear();
    app.menu_data.replays.clear();
    for (const Recording& recording : list_recordings()) {
        app.replay_paths.push_back(recording.path);
        app.menu_data.replays.push_back(replay_card(recording));
    }
}

void toggle_kept(App& app, std::size_t replay) {
    std::string& path = app.replay_paths.at(replay);
    bool& kept = app.menu_data.replays.at(replay).kept;
    path = kept ? release_recording(path) : keep_recording(path);
    kept = !kept;
}

} // namespace riposte::game

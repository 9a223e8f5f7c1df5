#include "game/app/app.h"

#include "game/app/flow/library.h"
#include "game/app/loop/loop.h"
#include "game/app/modes/coop/guest_mode.h"
#include "game/app/modes/coop/host_mode.h"
#include "game/app/modes/editor/editor_mode.h"
#include "game/app/modes/gauntlet/gauntlet_mode.h"
#include "support/error.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

AppOptions players_window() {
    return {.settings_path = settings_path(), .real_time = true};
}

AppOptions players_window(std::string_view without_display) {
    AppOptions options = players_window();
    options.window.without_display = without_display;
    return options;
}

FightPlan plan_for(const PlayOptions& options) {
    SharedPack pack = load_pack(options.pack);
    const sim::EncounterId encounter = encounter_named(*pack, options.encounter);
    return {.pack = std::move(pack),
            .setup = {.encounter = encounter, .seed = options.seed.value_or(fresh_seed())},
            .clock = options.clock,
            .bot = options.bot};
}

} // namespace

void open_title() {
    App app(players_window());
    open_first_title_screen(app);
    run_until_quit(app);
}

void open_world(const std::string& pack, std::optional<BotKind> bot) {
    const SharedPack world = load_pack(pack);
    if (bot && !world->gauntlet) {
        throw BadInput("--bot needs an ENCOUNTER, or a pack with a gauntlet; 'riposte list PACK' "
                       "shows the encounters");
    }
    App app(players_window());
    add_world(app, world);
    show_title(app);
    app.menus.open(ui::Screen::worlds);
    if (world->gauntlet && (bot || world->story.chapters.empty())) {
        app.open<GauntletMode>(world, bot);
    }
    run_until_quit(app);
}

void open_fight(const PlayOptions& options) {
    const FightPlan plan = plan_for(options);
    App app(players_window());
    add_world(app, plan.pack);
    app.mode->start_fight(plan, options.record);
    app.view.inspector.set_open(options.inspect);
    run_until_quit(app);
}

void open_editor(const std::string& pack, const std::string& room, const std::string& encounter) {
    Workbench bench(pack);
    const yaml::KeyPath place = place_to_edit(bench, room, encounter);
    App app(players_window("change the pack's files in a text editor"));
    app.open<EditorMode>(std::move(bench), place);
    run_until_quit(app);
}

void open_replay(const WatchOptions& options) {
    Replay replay = read_replay(options.file);
    const sim::Ticks first = replay.header.first_tick;
    if (options.tick && (*options.tick < first || *options.tick > last_tick(replay))) {
        throw BadInput(fmt::format("{} has no tick {}: it runs from {} to {}", options.file,
                                   options.tick->value, first.value, last_tick(replay).value));
    }
    App app(players_window("leave out --watch to check the replay"));
    app.mode->watch(std::move(replay));
    if (options.tick) {
        app.session()->pace.paused = true;
        seek_to(*app.session(), *options.tick);
    }
    app.view.inspector.set_open(options.inspect);
    run_until_quit(app);
}

void open_host(const HostOptions& options) {
    const FightPlan plan = plan_for(options.fight);
    App app(players_window("add --headless to host"));
    add_world(app, plan.pack);
    app.open<HostMode>(plan, options);
    app.view.inspector.set_open(options.fight.inspect);
    run_until_quit(app);
}

void open_join(const JoinOptions& options) {
    App app(players_window("add --headless to join"));
    show_title(app);
    app.menus.open(ui::Screen::join);
    app.open<GuestMode>(options, OnRefusal::exit);
    run_until_quit(app);
}

} // namespace riposte::game

// Gives the menus an input, and carries out what they ask for.
#include "game/app/flow/forms.h"
#include "game/app/flow/library.h"
#include "game/app/loop/input.h"
#include "game/app/modes/campaign/campaign_mode.h"
#include "game/app/modes/coop/guest_mode.h"
#include "game/app/modes/coop/host_mode.h"
#include "game/app/modes/editor/editor_mode.h"
#include "game/app/modes/gauntlet/gauntlet_mode.h"
#include "game/app/modes/replays/replays_mode.h"
#include "game/app/modes/skirmish/skirmish_mode.h"
#include "support/error.h"

namespace riposte::game {
namespace {

void join_from_form(App& app) {
    ui::NetForm& form = app.menu_data.net;
    commit_settings(app); // the name is one
    const JoinOptions options{
        .address = form.address, .code = form.code, .name = app.settings.player_name};
    try_form(form, [&] { app.open<GuestMode>(options); });
}

void play_first_world(App& app) {
    if (app.worlds.front()->story.chapters.empty()) {
        app.open<Mode>();
        app.mode->start_fight(plan_for(app, {0, sim::EncounterId::at(0)}));
    } else {
        app.open<CampaignMode>(app.worlds.front());
    }
}

void open_gauntlet(App& app, ui::request::OpenGauntlet asked) {
    app.open<GauntletMode>(asked.world ? app.worlds.at(*asked.world) : shipped_gauntlet(app));
}

// The requests that hold in any mode. Each way to play is opened by one line here.
void carry_out(App& app, const ui::Request& request) {
    using namespace ui;
    dispatch(
        request, [&](request::StartFight asked) { app.open<SkirmishMode>(plan_for(app, asked)); },
        [&](request::OpenCampaign asked) { app.open<CampaignMode>(app.worlds.at(asked.world)); },
        [&](request::OpenGauntlet asked) { open_gauntlet(app, asked); },
        [&](request::ListReplays) { app.open<ReplaysMode>(); },
        [&](request::Host asked) {
            try_form(app.menu_data.net, [&] { app.open<HostMode>(plan_for(app, asked.fight)); });
        },
        [&](request::Join) { join_from_form(app); }, [&](request::Play) { play_first_world(app); },
        [&](request::SettingsChanged) { commit_settings(app); },
        [&](request::Sound asked) { app.view.audio.play(asked.sound); },
        [&](request::Quit) { app.quitting = true; });
}

} // namespace

void go_to_editor(App& app, Errand errand) {
    if (app.mode->plays_a_draft()) {
        app.mode->handle(ui::request::Leave{});
    } else if (has_own_files(*app.session())) {
        attempt(app.view, [&] {
            const FightPlan fight = app.session()->plan;
            Workbench bench(fight.pack->location);
            app.mode->end_fight();
            app.open<EditorMode>(std::move(bench), fight, errand == Errand::save_elsewhere);
        });
    }
}

void work_menus(App& app, const ui::MenuInput& input) {
    const bool chooses = input.kind == ui::MenuInputKind::confirm ||
                         input.kind == ui::MenuInputKind::pointer_pressed;
    if (chooses && app.menus.screen() == ui::Screen::title) {
        finish_title_screen(app);
    }
    app.mode->sync_menus();
    for (const ui::Request& request : app.menus.handle(input, app.controls.device)) {
        attempt(app.view, [&] {
            if (!app.mode->handle(request)) {
                carry_out(app, request);
            }
        });
    }
    if (app.menus.screen() == ui::Screen::title) {
        app.open<Mode>();
    }
}

} // namespace riposte::game

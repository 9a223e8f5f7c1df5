#include "game/app/menus/requests.h"

#include "game/app/menus/campaign_flow.h"
#include "game/app/menus/fight_screens.h"
#include "game/app/menus/library.h"
#include "game/app/session/online.h"
#include "game/app/session/starting.h"
#include "game/support/error.h"

#include <cstdlib>

namespace riposte::game {
namespace {

FightPlan chosen_fight(const App& app, const ui::Request& request) {
    return {.pack = app.worlds.at(request.world),
            .setup = {.encounter = sim::EncounterId::at(request.index), .seed = fresh_seed()}};
}

void play_first_world(App& app) {
    const SharedPack& pack = app.worlds.front();
    if (pack->story.chapters.empty()) {
        start_fight(app, chosen_fight(app, {}));
    } else {
        open_campaign(app, pack);
    }
}

void leave_fight(App& app) {
    if (app.session && app.session->plan.in_campaign) {
        end_session(app);
        set_backdrop(app, *app.campaign->pack);
        app.menus.open(app.campaign->has_rewards ? ui::Screen::rewards : ui::Screen::camp);
    } else {
        show_title(app);
    }
}

// What goes wrong shows on the form, where it can be put right.
void go_online(App& app, const ui::Request& request) {
    ui::NetForm& form = app.menu_data.net;
    form.error.clear();
    try {
        if (request.kind == ui::RequestKind::join) {
            start_joining(app, {.address = form.address, .code = form.code});
        } else {
            const auto port = static_cast<int>(std::strtol(form.port.c_str(), nullptr, 10));
            start_hosting(app, chosen_fight(app, request), {.port = port, .code = form.code});
        }
    } catch (const BadInput& error) {
        form.error = error.what();
    }
}

void carry_out(App& app, const ui::Request& request) {
    using Kind = ui::RequestKind;
    switch (request.kind) {
    case Kind::quit:
        app.quitting = true;
        return;
    case Kind::play:
        return play_first_world(app);
    case Kind::start_fight:
        return start_fight(app, chosen_fight(app, request));
    case Kind::resume:
        return app.menus.close();
    case Kind::retry:
        return retry_fight(app);
    case Kind::retry_from_here:
        return retry_from(app, request.tick);
    case Kind::next:
        return app.session->plan.in_campaign ? leave_fight(app) : go_to_next_fight(app);
    case Kind::leave_fight:
        return leave_fight(app);
    case Kind::keep_replay:
        return keep_this_replay(app);
    case Kind::list_replays:
        return list_replays(app);
    case Kind::watch_replay:
        return start_watching(app, read_replay(app.replay_paths.at(request.index)));
    case Kind::toggle_kept:
        return toggle_kept(app, request.index);
    case Kind::settings_changed:
        return commit_settings(app);
    case Kind::host:
    case Kind::join:
        return go_online(app, request);
    case Kind::cancel_join:
        return hang_up(app);
    case Kind::open_campaign:
        return open_campaign(app, app.worlds.at(request.world));
    case Kind::restart_campaign:
        return restart_campaign(app);
    case Kind::use_backup_save:
        return open_camp(app);
    case Kind::choose_encounter:
        return choose_chapter(app, request.index);
    case Kind::choose_gear:
        return choose_gear(app, request.shelf, request.index);
    case Kind::march:
        return march(app);
    case Kind::sound_move:
        return app.view.audio.play(render::MenuSound::move);
    case Kind::sound_confirm:
        return app.view.audio.play(render::MenuSound::confirm);
    case Kind::sound_back:
        return app.view.audio.play(render::MenuSound::back);
    case Kind::sound_refuse:
        return app.view.audio.play(render::MenuSound::denied);
    }
}

} // namespace

void work_menus(App& app, const ui::MenuInput& input) {
    for (const ui::Request& request : app.menus.handle(input, app.controls.device)) {
        attempt(app, [&] { carry_out(app, request); });
    }
}

} // namespace riposte::game

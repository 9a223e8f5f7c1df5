#include "game/app/menus/requests.h"

#include "game/app/menus/campaign_cards.h"
#include "game/app/menus/campaign_flow.h"
#include "game/app/menus/fight_screens.h"
#include "game/app/menus/library.h"
#include "game/app/menus/net_forms.h"
#include "game/app/session/online.h"
#include "game/app/session/starting.h"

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

void start_picked_fight(App& app, FightPlan plan) {
    plan.from_worlds = !app.online.host;
    start_fight(app, plan);
    if (app.online.host && !has_company(app)) {
        open_pause(app);
    }
}

void watch_picked_replay(App& app, std::size_t row) {
    start_watching(app, read_replay(app.replay_paths.at(row)));
    app.session->plan.from_replays = true;
}

void return_to_camp(App& app) {
    end_session(app);
    set_backdrop(app, *app.campaign->pack);
    const bool has_news = app.campaign->has_rewards && has_rewards_to_show(app.menu_data.campaign);
    app.menus.open(has_news ? ui::Screen::rewards : ui::Screen::camp);
}

void leave_fight(App& app) {
    const FightPlan left = app.session ? app.session->plan : FightPlan{};
    if (left.in_campaign) {
        return_to_camp(app);
        return;
    }
    show_title(app);
    if (left.from_worlds) {
        go_to_listing(app, left);
    } else if (left.from_replays) {
        list_replays(app);
        app.menus.go_to_replays();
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
        return start_picked_fight(app, chosen_fight(app, request));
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
    case Kind::pick_fight:
        return pick_another_fight(app);
    case Kind::keep_replay:
        return keep_this_replay(app);
    case Kind::list_replays:
        return list_replays(app);
    case Kind::watch_replay:
        return watch_picked_replay(app, request.index);
    case Kind::toggle_kept:
        return toggle_kept(app, request.index);
    case Kind::settings_changed:
        return commit_settings(app);
    case Kind::host:
        return host_from_form(app, chosen_fight(app, request));
    case Kind::join:
        return join_from_form(app);
    case Kind::join_again:
        return join_again(app);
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

#include "game/app/menus/fight_screens.h"

#include "game/app/menus/campaign_flow.h"
#include "game/app/menus/cards.h"
#include "game/app/menus/library.h"
#include "game/app/session/online.h"
#include "game/app/session/seating.h"
#include "game/app/session/starting.h"
#include "support/log.h"

namespace riposte::game {
namespace {

constexpr sim::Ticks results_delay{70};
constexpr double results_deaf_seconds = 0.4;

std::vector<ui::FighterSheet> fighter_sheets(const Match& match, sim::PlayerId viewer) {
    const sim::Rules& rules = match.pack->rules;
    const sim::Fighter* self = sim::find_player(match.world, viewer);
    std::vector<ui::FighterSheet> sheets;
    for (const sim::Fighter& fighter : match.world.fighters) {
        ui::FighterSheet sheet{.fighter = fighter.id,
                               .stats = fighter.stats,
                               .sheet = sim::sheet_of(rules, match.world, fighter)};
        if (fighter.armor) {
            const ui::GearOption armor = armor_option(*match.pack, fighter.armor);
            sheet.armor = armor.name + ": " + armor.detail;
        }
        if (self != nullptr && fighter.side != self->side && sim::is_fighting(fighter)) {
            sheet.attacked_by_player = sim::forecast(rules, match.world, *self, fighter);
            sheet.attacking_player = sim::forecast(rules, match.world, fighter, *self);
        }
        sheets.push_back(std::move(sheet));
    }
    return sheets;
}

bool has_next_fight(const App& app, sim::Outcome outcome) {
    const FightPlan& plan = app.session->plan;
    if (plan.in_campaign) {
        return app.campaign->has_rewards;
    }
    const bool came_through = outcome == sim::Outcome::victory || outcome == sim::Outcome::escaped;
    return came_through && plan.setup.encounter.index() + 1 < plan.pack->rules.encounters.size();
}

bool is_ours_to_restart(const App& app) {
    return app.session && app.session->fight.is_live() && !app.online.guest;
}

void open_over_fight(App& app, ui::Screen screen) {
    Session& session = *app.session;
    const bool live = is_ours_to_restart(app);
    const sim::Outcome outcome = session.seen().outcome;
    ui::FightInfo& info = app.menu_data.fight;
    info = {.viewer = app.view.scene_options.local_players.front(),
            .summary = app.view.hud.summary(),
            .can_retry = live,
            .can_rewind = live && !is_online(app) && outcome == sim::Outcome::defeat,
            .has_next = live && has_next_fight(app, outcome),
            .can_keep_replay = session.recording.exists(),
            .replay_kept = session.recording.kept()};
    if (const Match* match = session.fight.match()) {
        info.sheets = fighter_sheets(*match, info.viewer);
    }
    let_go_of_everything(app);
    app.menus.open(screen);
    point_menus_at_fight(app);
}

void describe_company(ui::FightInfo& info, const App& app) {
    const Online& online = app.online;
    info.runs_on = is_online(app) && !host_is_holding(app);
    info.is_guest = online.guest != nullptr;
    info.waits_for_host = online.waits_for_host;
    if (online.host) {
        info.invitation = {online.address, online.host->code(), online.host->guest_names()};
    }
}

} // namespace

void point_menus_at_fight(App& app) {
    if (app.session && app.menus.screen()) {
        const Pack& pack = app.session->fight.pack();
        ui::FightInfo& info = app.menu_data.fight;
        info.stage = &pack.stage;
        info.tuning = &pack.rules.tuning;
        info.now = &app.session->seen();
        describe_company(info, app);
    }
}

void open_pause(App& app) {
    Fight& fight = app.session->fight;
    const bool over = fight.at_present() && fight.seen().outcome != sim::Outcome::unfinished;
    open_over_fight(app, over ? ui::Screen::results : ui::Screen::pause);
}

void pause_for_absence(App& app) {
    Session* session = app.session.get();
    if (session == nullptr || !app.attended || has_company(app) || app.menus.screen()) {
        return;
    }
    const bool played = session->fight.is_live() && !session->plan.bot;
    if (played && !app.view.inspector.is_open()) {
        open_pause(app);
    } else if ((played || app.minimised) && !is_online(app)) {
        session->pace.paused = true;
    }
}

void close_window(App& app) {
    if (app.online.host && app.session && app.menus.screen() != ui::Screen::confirm) {
        open_pause(app);
        if (app.menus.asks_before_quitting()) {
            app.view.window.raise();
            return;
        }
    }
    app.quitting = true;
}

void follow_outcome(App& app) {
    Session& session = *app.session;
    // At once, so that quitting during the last blow's echo loses nothing.
    if (session.since_outcome == sim::Ticks{0} && session.plan.in_campaign) {
        settle_campaign_fight(app, session.fight.live().world);
    }
    session.since_outcome += sim::Ticks{1};
    if (session.since_outcome != results_delay || !app.attended) {
        return;
    }
    if (app.view.inspector.is_open() && !is_online(app)) {
        session.pace.paused = true;
    } else {
        open_over_fight(app, ui::Screen::results);
        app.controls.menu_keys.ignore_presses_until(app.seconds + results_deaf_seconds);
    }
}

void retry_fight(App& app) {
    if (is_ours_to_restart(app)) {
        restart_fight(app);
    }
}

void retry_from(App& app, sim::Ticks tick) {
    app.menus.close();
    app.session->fight.seek(tick);
    branch_here(app);
}

void go_to_next_fight(App& app) {
    const FightPlan& plan = app.session->plan;
    FightPlan next = plan;
    next.setup = {.encounter = sim::EncounterId::at(plan.setup.encounter.index() + 1),
                  .seed = fresh_seed()};
    start_fight(app, next);
}

void pick_another_fight(App& app) {
    load_shipped_worlds(app);
    go_to_listing(app, app.session->plan);
}

void keep_this_replay(App& app) {
    log_info("kept " + app.session->recording.keep());
    app.menu_data.fight.replay_kept = true;
}

} // namespace riposte::game

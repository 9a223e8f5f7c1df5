#include "game/app/session/starting.h"

#include "game/app/session/refit.h"
#include "game/app/session/seating.h"
#include "sim/state/snapshot.h"
#include "support/error.h"

#include <random>
#include <utility>

namespace riposte::game {
namespace {

// Enough of the past to fill the HUD's log after a seek.
constexpr sim::Ticks log_memory{4 * sim::ticks_per_second};

void stage_the_fight(App& app) {
    Fight& fight = app.session->fight;
    app.menu_data.fight = {};
    app.view.inspector.forget_fight();
    app.view.hud.reset();
    set_stage(app.view, fight.pack().stage);
    cut_to(app.view, fight.pack().stage, fight.seen());
}

// The present has been replaced, so all that was gathered for the old one is dropped.
void take_up_the_present(App& app) {
    Session& session = *app.session;
    session.queued.clear();
    session.since_outcome = {};
    session.pace.turns.reset();
    if (app.online.host) {
        app.online.host->begin_fight(session.fight.live());
    }
    seat_players(app);
}

void record_from_here(App& app) {
    Session& session = *app.session;
    session.recording.finish();
    if (app.attended && session.fight.seen().outcome == sim::Outcome::unfinished) {
        attempt(app, [&session] { session.recording.begin(session.fight.live(), ""); });
    }
}

void retell_since(App& app, sim::Ticks first) {
    Fight& fight = app.session->fight;
    const sim::PlayerId viewer = app.view.scene_options.local_players.front();
    app.view.hud.reset();
    for (sim::Ticks tick = std::max(first, fight.timeline().first_tick());
         tick < fight.shown_tick(); tick += sim::Ticks{1}) {
        app.view.hud.feed(fight.pack().stage, fight.timeline().choreography_at(tick), viewer);
    }
}

// The results screen counts all that the HUD has been told, and a seek tells it only a little.
void retell_all(App& app) {
    Fight& fight = app.session->fight;
    retell_since(app, fight.timeline().first_tick());
    cut_to(app.view, fight.pack().stage, fight.seen());
}

void open_session(App& app, Fight fight, FightPlan plan) {
    app.menus.close();
    app.session = std::make_unique<Session>(std::move(fight));
    app.session->plan = std::move(plan);
    take_up_the_present(app);
    stage_the_fight(app);
}

FightPlan plan_behind(const Match& match) {
    return {.pack = match.pack, .setup = *match.setup};
}

} // namespace

std::uint64_t fresh_seed() {
    constexpr std::uint64_t short_enough_to_type = 1'000'000;
    return std::random_device{}() % short_enough_to_type + 1;
}

void start_fight(App& app, const FightPlan& plan, const std::string& record_to) {
    open_session(app, Fight(start_match(plan.pack, plan.setup)), plan);
    Session& session = *app.session;
    if (!plan.pack->location.empty()) {
        session.watcher.emplace(*plan.pack);
    }
    if (record_to.empty()) {
        record_from_here(app);
    } else {
        session.recording.begin(session.fight.live(), record_to);
    }
}

void show_match(App& app, const Match& match, std::optional<BotKind> bot) {
    FightPlan plan = plan_behind(match);
    plan.bot = bot;
    open_session(app, Fight(match), std::move(plan));
}

void start_watching(App& app, Replay replay) {
    Fight fight(std::move(replay));
    const Match* start = fight.match();
    FightPlan plan = start != nullptr ? plan_behind(*start) : FightPlan{fight.timeline().pack()};
    open_session(app, std::move(fight), std::move(plan));
    if (const std::string& notice = app.session->fight.timeline().notice(); !notice.empty()) {
        warn(app, notice);
    }
}

void restart_fight(App& app) {
    Session& session = *app.session;
    app.menus.close();
    // The pause at a fight's end is not one that the designer asked for.
    session.pace.paused = session.pace.paused && app.view.inspector.is_open() &&
                          session.fight.seen().outcome == sim::Outcome::unfinished;
    session.fight = Fight(start_match(session.plan.pack, session.plan.setup));
    take_up_the_present(app);
    stage_the_fight(app);
    record_from_here(app);
}

void seek_to(App& app, sim::Ticks tick) {
    Fight& fight = app.session->fight;
    const sim::Ticks before = fight.shown_tick();
    fight.seek(tick);
    app.session->looked_back |= fight.shown_tick() != before;
    if (fight.shown_tick() == before + sim::Ticks{1}) {
        show_tick(app.view, fight.pack().stage, fight.seen());
    } else if (fight.shown_tick() != before) {
        retell_since(app, fight.shown_tick() - log_memory);
        cut_to(app.view, fight.pack().stage, fight.seen());
    }
}

void return_to_present(App& app) {
    Fight& fight = app.session->fight;
    fight.seek(fight.timeline().last_tick());
    if (std::exchange(app.session->looked_back, false)) {
        retell_all(app);
    }
}

void branch_here(App& app) {
    Fight& fight = app.session->fight;
    if (fight.at_present()) {
        return;
    }
    if (fight.match() == nullptr) {
        throw BadInput("This replay cannot be re-simulated, so it can only be watched.");
    }
    fight.branch();
    app.view.inspector.forget_after(fight.shown_tick());
    take_up_the_present(app);
    retell_all(app);
    record_from_here(app);
}

void change_rules(App& app, const SharedPack& pack) {
    Session& session = *app.session;
    branch_here(app);
    const sim::World world =
        refitted(session.fight.live().world, session.fight.pack().rules, pack->rules);
    session.plan.pack = pack;
    if (const std::string fault = sim::world_fault(pack->rules, world); !fault.empty()) {
        throw BadInput("That takes effect when you retry, because " + fault);
    }
    session.fight =
        Fight(resume_match(pack, world, std::make_shared<const sim::Setup>(session.plan.setup)));
    session.pace.turns.reset();
    seat_bot(session);
    set_stage(app.view, pack->stage);
    app.view.scene.feed(session.fight.seen());
    record_from_here(app);
}

void end_session(App& app) {
    app.menu_data.fight = {};
    app.session.reset();
    app.view.inspector.set_open(false);
    app.view.inspector.forget_fight();
    app.view.audio.restart();
    app.view.audio.set_paused(false);
    app.view.audio.play_menu_music();
}

} // namespace riposte::game

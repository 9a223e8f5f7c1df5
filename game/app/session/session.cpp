#include "game/app/session/session.h"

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

void stage_the_fight(Session& session) {
    Fight& fight = session.fight;
    session.view.inspector.forget_fight();
    session.view.hud.reset();
    set_stage(session.view, fight.pack().stage);
    cut_to(session.view, fight.pack().stage, fight.seen());
}

// The present has been replaced, so all that was gathered for the old one is dropped.
void reset_for_new_present(Session& session) {
    session.queued.clear();
    session.since_outcome = {};
    session.pace.turns.reset();
    if (session.fight.is_live()) {
        session.source.begin_fight(session.fight.live());
    }
    seat_players(session);
}

void refill_hud_since(Session& session, sim::Ticks first) {
    Fight& fight = session.fight;
    const sim::PlayerId viewer = session.view.scene_options.local_players.front();
    session.view.hud.reset();
    for (sim::Ticks tick = std::max(first, fight.timeline().first_tick());
         tick < fight.shown_tick(); tick += sim::Ticks{1}) {
        session.view.hud.feed(fight.pack().stage, fight.timeline().choreography_at(tick), viewer);
    }
}

// The results screen counts all that the HUD has been told, and a seek tells it only a little.
void refill_hud(Session& session) {
    Fight& fight = session.fight;
    refill_hud_since(session, fight.timeline().first_tick());
    cut_to(session.view, fight.pack().stage, fight.seen());
}

} // namespace

std::uint64_t fresh_seed() {
    constexpr std::uint64_t short_enough_to_type = 1'000'000;
    return std::random_device{}() % short_enough_to_type + 1;
}

Session::Session(SessionLinks links, Fight begun, FightPlan planned)
    : SessionLinks(std::move(links)), fight(std::move(begun)), plan(std::move(planned)) {
    reset_for_new_present(*this);
    stage_the_fight(*this);
}

const Match* TickSource::match_on_show(Session& session) {
    return session.fight.match();
}

bool try_pause(Session& session) {
    session.pace.paused = session.source.grants(Authority::time);
    return session.pace.paused;
}

void record_from_here(Session& session) {
    session.recording.finish();
    if (session.records && session.fight.seen().outcome == sim::Outcome::unfinished) {
        attempt(session.view, [&session] { session.recording.begin(session.fight.live(), ""); });
    }
}

void restart_fight(Session& session) {
    // The pause at a fight's end is not one that the designer asked for.
    session.pace.paused = session.pace.paused && session.view.inspector.is_open() &&
                          session.fight.seen().outcome == sim::Outcome::unfinished;
    session.fight = Fight(start_match(session.plan.pack, session.plan.setup));
    reset_for_new_present(session);
    stage_the_fight(session);
    record_from_here(session);
}

void seek_to(Session& session, sim::Ticks tick) {
    Fight& fight = session.fight;
    const sim::Ticks before = fight.shown_tick();
    fight.seek(tick);
    session.looked_back |= fight.shown_tick() != before;
    if (fight.shown_tick() == before + sim::Ticks{1}) {
        show_tick(session.view, fight.pack().stage, fight.seen());
    } else if (fight.shown_tick() != before) {
        refill_hud_since(session, fight.shown_tick() - log_memory);
        cut_to(session.view, fight.pack().stage, fight.seen());
    }
}

void return_to_present(Session& session) {
    Fight& fight = session.fight;
    fight.seek(fight.timeline().last_tick());
    if (std::exchange(session.looked_back, false)) {
        refill_hud(session);
    }
}

void branch_here(Session& session) {
    Fight& fight = session.fight;
    if (fight.at_present()) {
        return;
    }
    if (fight.match() == nullptr) {
        throw BadInput("This replay cannot be re-simulated, so it can only be watched.");
    }
    fight.branch();
    session.view.inspector.forget_after(fight.shown_tick());
    reset_for_new_present(session);
    refill_hud(session);
    record_from_here(session);
}

void change_rules(Session& session, const SharedPack& pack) {
    branch_here(session);
    const sim::World& world = session.fight.live().world;
    session.plan.pack = pack;
    if (const std::string fault = sim::world_fault(pack->rules, world); !fault.empty()) {
        throw BadInput("That takes effect when you retry, because " + fault);
    }
    session.fight =
        Fight(resume_match(pack, refitted(world, session.fight.pack().rules, pack->rules),
                           std::make_shared<const sim::Setup>(session.plan.setup)));
    session.pace.turns.reset();
    seat_bot(session);
    set_stage(session.view, pack->stage);
    session.view.scene.feed(session.fight.seen());
    record_from_here(session);
}

} // namespace riposte::game

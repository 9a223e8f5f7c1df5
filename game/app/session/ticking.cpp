#include "game/app/session/ticking.h"

#include "game/app/session/seating.h"
#include "game/app/session/turn_taking.h"
#include "render/boss.h"
#include "sim/rules/modifiers.h"

#include <algorithm>

namespace riposte::game {
namespace {

void send_assists(CouchSeat& seat, const ui::Settings& settings, const sim::World& world,
                  std::vector<sim::Command>& commands) {
    const sim::PlayerId player = seat.hands.player();
    const sim::Fighter* fighter = sim::find_player(world, player);
    if (fighter == nullptr) {
        return;
    }
    const Assists wanted{settings.wider_reads_ticks, settings.less_damage_percent};
    const auto stacks_of = [fighter](sim::Assist assist) {
        const sim::HeldStatus* held = sim::find_status(*fighter, sim::status_of(assist));
        return held != nullptr ? int{held->stacks} : 0;
    };
    const Assists had{stacks_of(sim::Assist::wider_reads), stacks_of(sim::Assist::less_damage)};
    if (seat.assists.value_or(had) != wanted) {
        for (const auto& [assist, value] :
             {std::pair(sim::Assist::wider_reads, wanted.wider_reads_ticks),
              std::pair(sim::Assist::less_damage, wanted.less_damage_percent)}) {
            commands.push_back({player, sim::command::SetAssist{assist, value}});
        }
    }
    seat.assists = wanted;
}

// The count stops just short of the results while last words are said, so that no menu covers them.
void count_outcome(Session& session) {
    if (session.seen().outcome == sim::Outcome::unfinished) {
        return;
    }
    const bool listens = session.fight.is_live() && session.view.talk.has_more_to_say() &&
                         session.since_outcome + sim::Ticks{1} == results_delay(session);
    if (!listens) {
        session.since_outcome += sim::Ticks{1};
        session.on_outcome();
    }
}

} // namespace

void gather_commands(Session& session, std::vector<sim::Command>& commands) {
    commands.insert(commands.end(), session.queued.begin(), session.queued.end());
    session.queued.clear();
    for (std::optional<CouchSeat>& seat : session.seats) {
        if (seat && seat->bot) {
            seat->bot(session.seen(), commands);
        } else if (seat) {
            send_assists(*seat, session.settings, session.fight.live().world, commands);
            seat->hands.watch(session.seen());
            seat->hands.drain(commands);
        }
    }
    if (session.probes.on_commands) {
        session.probes.on_commands(commands);
    }
}

void step_fight(Session& session, std::span<const sim::Command> commands) {
    session.fight.step(commands);
    session.recording.record(commands, session.fight.live());
    session.on_step();
}

void present_tick(Session& session) {
    show_tick(session.view, session.fight.pack().stage, session.seen());
    if (const std::string failure = session.recording.drain_failure(); !failure.empty()) {
        session.view.notices.post("The recording stops here: " + failure, ui::Tone::warning);
    }
    rumble_for_blows(session);
    watch_turn(session);
    count_outcome(session);
}

void skip_tick(Session& session) {
    session.view.talk.feed(session.fight.pack().stage, session.seen(), session.view.scene.room());
    session.view.hud.feed(session.fight.pack().stage, session.seen(),
                          session.view.scene_options.local_players.front());
    count_outcome(session);
}

sim::Ticks results_delay(Session& session) {
    const sim::Stage& stage = session.fight.pack().stage;
    const bool boss_fell = std::ranges::any_of(session.seen().figures, [&](const sim::Figure& one) {
        return one.presence == sim::Presence::down && render::is_boss(stage, one);
    });
    return {boss_fell ? 210 : 70};
}

} // namespace riposte::game

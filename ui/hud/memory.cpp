#include "ui/hud/memory.h"

#include "render/boss.h"
#include "render/reads.h"
#include "ui/kit/phrases.h"

#include <algorithm>
#include <utility>

namespace riposte::ui {
namespace {

// How long a line holds its place against a lesser one.
constexpr sim::Ticks reading_time{150};
constexpr sim::Ticks trail_hold{24};
constexpr float trail_fall = 0.012F; // of the bar, a tick

void add_to_log(std::vector<LogEntry>& log, sim::Narration narration, sim::Ticks tick) {
    if (!log.empty() && log.back().narration.text == narration.text) {
        log.back().tick = tick;
        ++log.back().repeats;
        return;
    }
    if (log.size() == log_lines) {
        const auto rank = [tick](const LogEntry& entry) {
            return tick - entry.tick > reading_time ? -1
                                                    : static_cast<int>(entry.narration.priority);
        };
        const auto least = std::ranges::min_element(log, {}, rank);
        if (rank(*least) > static_cast<int>(narration.priority)) {
            return;
        }
        log.erase(least);
    }
    log.push_back({std::move(narration), tick});
}

Announcement phase_announcement(const sim::Stage& stage, const sim::Cue& cue) {
    const sim::ActorLook& boss = row_or_blank(stage.actors, cue.source_entity);
    const auto& began = cue.as<sim::cue::PhaseBegan>();
    return {phase_name_or(boss, static_cast<std::size_t>(began.phase), boss.name),
            row_or_blank(stage.statuses, began.status).description, cue.tick, true};
}

SeatMemory* seat_of(HudMemory& memory, sim::PlayerId player) {
    return player && player.index() < sim::max_players ? &memory.seats[player.index()] : nullptr;
}

void note_cue(HudMemory& memory, const sim::Stage& stage, const sim::Choreography& now,
              const sim::Cue& cue, sim::RoomId room) {
    if (const auto* refused = cue.if_is<sim::cue::Refused>()) {
        if (SeatMemory* seat = seat_of(memory, cue.source_player)) {
            seat->refusal = refused->reason;
            seat->refused_action = refused->action;
            seat->refused_at = cue.tick;
        }
        return;
    }
    if (const auto* summary = cue.if_is<sim::cue::RoundSummary>()) {
        if (cue.target_player == memory.viewer) {
            // The rules count only health that was lost, and a drill's foe loses none at its last
            // point. The player has seen the blows' own numbers.
            sim::cue::RoundSummary seen = *summary;
            const int before = std::exchange(memory.dealt_before_round, memory.summary.dealt);
            seen.dealt = std::max(seen.dealt, memory.summary.dealt - before);
            memory.round.emplace(cue).what = seen;
        }
        return;
    }
    const bool elsewhere = room && cue.room && cue.room != room &&
                           cue.source_player != memory.viewer && cue.target_player != memory.viewer;
    if (elsewhere) {
        return;
    }
    if (cue.kind() == sim::CueKind::phase) {
        memory.announcement = phase_announcement(stage, cue);
    }
    const sim::Figure* striker =
        cue.kind() == sim::CueKind::hit ? sim::find_figure(now, cue.source) : nullptr;
    const sim::WeaponId weapon = striker != nullptr ? striker->weapon : sim::WeaponId{};
    if (auto narration = sim::narrate(stage, cue, memory.viewer, weapon)) {
        // Boons give statuses with every blow, and the badges show those already.
        if (cue.kind() == sim::CueKind::status_gained && cue.target_player != memory.viewer) {
            narration->priority = sim::Priority::low;
        }
        add_to_log(memory.log, std::move(*narration), cue.tick);
    }
}

void note_timing(HudMemory& memory, const sim::Stage& stage, const sim::Choreography& now,
                 const sim::Cue& cue) {
    const auto mistimed = render::mistimed_in_drill(stage, now, cue).value_or(render::Mistimed{});
    if (SeatMemory* seat = seat_of(memory, mistimed.player)) {
        seat->mistimed = mistimed.answer;
        seat->mistimed_at = cue.tick;
    } else if (SeatMemory* reader = seat_of(memory, cue.source_player);
               reader != nullptr && cue.kind() == sim::CueKind::read) {
        reader->mistimed_at = sim::long_ago;
    }
}

void note_deed(HudMemory& memory, const sim::Cue& cue) {
    SeatMemory* seat = seat_of(memory, cue.source_player);
    if (seat == nullptr) {
        return;
    }
    if (const auto* read = cue.if_is<sim::cue::Read>()) {
        seat->chain.push_back(read->feat);
        if (seat->chain.size() > chain_links_shown) {
            seat->chain.erase(seat->chain.begin());
        }
        seat->read_at = cue.tick;
    } else if (const auto* drew = cue.if_is<sim::cue::Drew>();
               drew != nullptr && static_cast<std::size_t>(drew->slot) < sim::maneuver_slots) {
        seat->drawn_at[static_cast<std::size_t>(drew->slot)] = cue.tick;
    }
}

bool has_bar(const sim::Stage& stage, const sim::Figure& figure, sim::FighterId target) {
    return figure.player || figure.id == target || render::is_boss(stage, figure);
}

void follow_health(HudMemory& memory, const sim::Stage& stage, const sim::Choreography& now,
                   sim::FighterId target) {
    std::vector<HealthTrail> trails;
    for (const sim::Figure& figure : now.figures) {
        if (!has_bar(stage, figure, target)) {
            continue;
        }
        const HealthTrail* known = row_with(memory.trails, &HealthTrail::fighter, figure.id);
        HealthTrail trail = known != nullptr ? *known : HealthTrail{figure.id};
        const float share = share_of(figure.hp, figure.max_hp);
        if (trail.share <= share) {
            trail = {figure.id, share, now.tick};
        } else if (now.tick - trail.hurt_at > trail_hold) {
            trail.share = std::max(share, trail.share - trail_fall);
        }
        trails.push_back(trail);
    }
    memory.trails = std::move(trails);
}

} // namespace

const sim::Figure* boss_in(const sim::Stage& stage, const sim::Choreography& now,
                           sim::RoomId room) {
    for (const sim::Figure& figure : now.figures) {
        if (figure.presence == sim::Presence::fighting && (!room || figure.room == room) &&
            render::is_boss(stage, figure)) {
            return &figure;
        }
    }
    return nullptr;
}

void remember(HudMemory& memory, const sim::Stage& stage, const sim::Choreography& now) {
    const sim::Figure* figure = player_figure(now, memory.viewer);
    const sim::RoomId room = figure != nullptr ? figure->room : sim::RoomId{};
    const bool opens = now.tick <= sim::Ticks{1};
    const bool had_boss = std::exchange(memory.has_boss, boss_in(stage, now, room) != nullptr);
    if (memory.has_boss && !had_boss && (opens || memory.tick + sim::Ticks{1} == now.tick)) {
        memory.boss_since = now.tick;
    }
    // A boss's entrance has a card of its own.
    if (opens && !memory.has_boss) {
        const sim::EncounterLook& encounter = row_or_blank(stage.encounters, now.encounter);
        memory.announcement = {as_title(encounter.name), encounter.goal, now.tick};
    }
    tally(memory.summary, now, memory.viewer);
    memory.tick = now.tick;
    memory.stirs.advance(now.tick);
    std::erase_if(memory.log,
                  [&now](const LogEntry& entry) { return now.tick - entry.tick > log_life; });
    for (const sim::Cue& cue : now.cues) {
        note_cue(memory, stage, now, cue, room);
        note_timing(memory, stage, now, cue);
        note_deed(memory, cue);
        memory.stirs.note(render::stir_of(stage, cue), now.tick);
    }
    follow_health(memory, stage, now, figure != nullptr ? figure->target : sim::FighterId{});
}

} // namespace riposte::ui

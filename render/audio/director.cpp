#include "render/audio/director.h"

#include "render/audio/cries.h"
#include "render/rows.h"
#include "render/stirs.h"
#include <algorithm>
#include <cmath>

namespace riposte::render::sound {
namespace {

using sim::CueKind;

constexpr float full_pan_millimetres = 9000;
constexpr float widest_pan = 0.75F;
constexpr float others_gain = 0.55F;   // of what neither comes from a local player nor reaches one
constexpr float under_a_weapon = 0.6F; // the contract's sound makes room for the weapon's own
constexpr int stride_ticks = 13;       // about a footfall of the run cycle
constexpr std::size_t most_walkers_heard = 3;
constexpr int danger_health_percent = 40;

float pan_at(const Listener& listener, sim::Vec2 position) {
    const float across =
        static_cast<float>(position.x.value) - static_cast<float>(listener.position.x.value);
    return widest_pan * std::clamp(across / full_pan_millimetres, -1.0F, 1.0F);
}

template <class Enum> std::string named_after(std::string_view prefix, Enum value) {
    return std::string(prefix) + std::string(sim::name_of(value));
}

std::string release_sound(const sim::cue::Swing& swing) {
    return swing.kind == sim::TellKind::attack ? named_after("swing_", swing.style)
                                               : named_after("release_", swing.kind);
}

// A tell is a warning, so the party's own swings and shots have none.
std::string tell_sound(const sim::Cue& cue) {
    const sim::TellKind kind = cue.as<sim::cue::Telegraphed>().kind;
    const bool friendly = cue.source && cue.source_side == sim::Side::party;
    return friendly && kind != sim::TellKind::support ? "" : named_after("tell_", kind);
}

// A trigger that goes by the clock has only the status's own sound.
std::string stir_sound(const sim::Stage& stage, const sim::Cue& cue) {
    const Stir stir = stir_of(stage, cue);
    const sim::StatusLook& look = row_or_blank(stage.statuses, stir.status);
    if (!stir.status || !look.sound.empty() || is_routine(cue)) {
        return look.sound;
    }
    if (cue.kind() == CueKind::triggered) {
        return "cue_triggered";
    }
    return look.harmful ? "status_harm" : "status_help";
}

// The chime climbs with the chain.
std::string read_sound(const sim::cue::Read& read) {
    return read.chain < 2 ? "cue_read" : read.chain == 2 ? "chain_2" : "chain_3";
}

// A name that no recipe has is silence, so a pack can give a sound to any kind of cue.
std::string own_sound(const sim::Stage& stage, const sim::Cue& cue, const Listener& listener) {
    const bool own = is_among(listener.local_players, cue.source_player);
    switch (cue.kind()) {
    case CueKind::telegraph:
        return tell_sound(cue);
    case CueKind::swing:
        return release_sound(cue.as<sim::cue::Swing>());
    case CueKind::hit:
        return marks_of(cue).has(sim::Mark::guarded) || marks_of(cue).has(sim::Mark::riposte) ||
                       marks_of(cue).has(sim::Mark::hazard)
                   ? ""
                   : named_after("style_", cue.as<sim::cue::Hit>().style);
    case CueKind::action:
        return named_after("action_", cue.as<sim::cue::Acted>().action);
    case CueKind::fight_ended:
        return named_after("outcome_", cue.as<sim::cue::FightEnded>().outcome);
    case CueKind::interacted:
        return named_after("fixture_", cue.as<sim::cue::Interacted>().fixture);
    case CueKind::state_gained:
        return named_after("state_", cue.as<sim::cue::StateGained>().state);
    case CueKind::status_gained:
    case CueKind::triggered:
        return stir_sound(stage, cue);
    case CueKind::slammed:
        return named_after("slam_", cue.as<sim::cue::Slammed>().into);
    case CueKind::read:
        return own ? read_sound(cue.as<sim::cue::Read>()) : "";
    case CueKind::refused:
    case CueKind::target_switched:
    case CueKind::readied:
    case CueKind::combo:
    case CueKind::drew:
        return own ? named_after("cue_", cue.kind()) : "";
    default:
        return named_after("cue_", cue.kind());
    }
}

std::string step_sound(const sim::Stage& stage, sim::RoomId room) {
    switch (row_or_blank(stage.room_looks, room).floor) {
    case sim::FloorStyle::flagstones:
    case sim::FloorStyle::cobbles:
        return "step_stone";
    case sim::FloorStyle::planks:
        return "step_wood";
    default:
        return "step_soft";
    }
}

} // namespace

bool is_false_alarm(const sim::Cue& cue, const sim::Choreography& choreography) {
    return cue.kind() == CueKind::telegraph &&
           std::ranges::any_of(choreography.telegraphs, [&cue](const sim::Telegraph& tell) {
               return tell.blow == cue.blow && tell.kind == sim::TellKind::hazard &&
                      tell.side == sim::Side::party;
           });
}

bool StatusChatter::lets_through(const sim::Stage& stage, const sim::Cue& cue, sim::Ticks now) {
    constexpr sim::Ticks least_gap{6};
    const auto* resisted = cue.if_is<sim::cue::StatusResisted>();
    const Stir stir =
        resisted != nullptr ? Stir{cue.target, resisted->status} : stir_of(stage, cue);
    if (!stir.status || (resisted == nullptr && stir_sound(stage, cue).empty())) {
        return true;
    }
    if (now != ticked_) {
        stirs_.advance(now);
        ticked_ = now;
    }
    if ((now >= heard_ && now - heard_ < least_gap) || !stirs_.note(stir, now)) {
        return false;
    }
    heard_ = now;
    return true;
}

Call placed_call(std::string sound, const sim::Cue& cue, const Listener& listener) {
    const bool placed = cue.source || cue.target || cue.blow;
    const bool close =
        !(cue.source || cue.target) || is_among(listener.local_players, cue.source_player) ||
        is_among(listener.local_players, cue.target_player) || cue.kind() == CueKind::phase;
    return {std::move(sound), close ? 1 : others_gain, placed ? pan_at(listener, cue.position) : 0};
}

std::vector<Call> calls_for(const sim::Stage& stage, const sim::Cue& cue,
                            const sim::Choreography& choreography, const Listener& listener) {
    if (cue.room && cue.room != listener.room && cue.kind() != CueKind::fight_ended) {
        return {};
    }
    const std::string weapon = weapon_sound(stage, cue, choreography);
    if (cue.kind() == CueKind::swing) {
        Call call = placed_call(weapon, cue, listener);
        call.otherwise = own_sound(stage, cue, listener);
        return {call};
    }
    std::vector<Call> calls;
    if (const std::optional<sim::Impact> impact = sim::impact_of(cue)) {
        const std::string& promised = stage.feedback[sim::index_of(*impact)].sound;
        if (promised.empty()) {
            return {};
        }
        calls.push_back(placed_call(promised, cue, listener));
        calls.back().gain *= impact == sim::Impact::hit && !weapon.empty() ? under_a_weapon : 1;
    }
    for (const std::string& sound :
         {own_sound(stage, cue, listener), weapon, body_sound(stage, cue)}) {
        calls.push_back(placed_call(sound, cue, listener));
        calls.back().gain *= marks_of(cue).has(sim::Mark::glance) ? 0.5F : 1;
    }
    return calls;
}

std::vector<Call> footsteps(const sim::Stage& stage, const sim::Choreography& choreography,
                            const Listener& listener) {
    std::vector<Call> calls;
    std::size_t walkers = 0;
    for (const sim::Figure& figure : choreography.figures) {
        if (figure.room != listener.room || !figure.moving ||
            figure.presence != sim::Presence::fighting) {
            continue;
        }
        const bool own = is_among(listener.local_players, figure.player);
        const bool heard = own || ++walkers <= most_walkers_heard;
        if (heard && (choreography.tick.value + 5 * figure.id.slot) % stride_ticks == 0) {
            calls.push_back({step_sound(stage, figure.room), own ? 1 : others_gain / 2,
                             pan_at(listener, figure.position)});
        }
    }
    return calls;
}

StemGains mood_of(const sim::Choreography& choreography, const Listener& listener) {
    if (choreography.outcome != sim::Outcome::unfinished) {
        return {0.5F};
    }
    bool foes = false;
    bool danger = false;
    for (const sim::Figure& figure : choreography.figures) {
        if (figure.room == listener.room && figure.presence == sim::Presence::fighting) {
            foes = foes || figure.side == sim::Side::enemies;
            const bool hurt =
                std::int64_t{figure.hp} * 100 < std::int64_t{figure.max_hp} * danger_health_percent;
            danger = danger || figure.phase > 0 ||
                     (hurt && is_among(listener.local_players, figure.player));
        }
    }
    if (!foes || !row_or_blank(choreography.rooms, listener.room).fight_begun) {
        return {1};
    }
    return {0.8F, 1, danger ? 1.0F : 0.0F, 1};
}

} // namespace riposte::render::sound

#include "render/audio/cries.h"

#include "render/audio/library.h"
#include "render/boss.h"
#include "render/rows.h"
#include "support/lists.h"

#include <algorithm>

namespace riposte::render::sound {
namespace {

constexpr sim::Ticks between_cries{30};
constexpr sim::Ticks hush_for_a_tell{12};
constexpr std::uint32_t swings_to_a_cry = 3;

bool is_fighting_in(const sim::Figure& figure, sim::RoomId room) {
    return figure.room == room && figure.presence == sim::Presence::fighting &&
           figure.side == sim::Side::enemies;
}

bool is_wound(const sim::Cue& cue) {
    const sim::Flags<sim::Mark> marks = marks_of(cue);
    return cue.kind() == sim::CueKind::hit && !marks.has(sim::Mark::guarded) &&
           !marks.has(sim::Mark::riposte);
}

bool is_a_tell_starting(const sim::Choreography& choreography, sim::RoomId room) {
    return std::ranges::any_of(choreography.telegraphs, [room](const sim::Telegraph& tell) {
        return tell.room == room && tell.side == sim::Side::enemies &&
               tell.elapsed < hush_for_a_tell;
    });
}

// The moment in a voice's sound's name. Empty if the cue draws no cry.
std::string_view moment_of(const sim::Cue& cue) {
    switch (cue.kind()) {
    case sim::CueKind::defeated:
        return "death";
    case sim::CueKind::hit:
        return is_wound(cue) && !marks_of(cue).has(sim::Mark::lethal) &&
                       !marks_of(cue).has(sim::Mark::glance)
                   ? "hurt"
                   : "";
    case sim::CueKind::swing:
        return cue.id % swings_to_a_cry == 0 ? "attack" : "";
    case sim::CueKind::fight_started:
    case sim::CueKind::arrived:
    case sim::CueKind::pursuit:
    case sim::CueKind::rallied:
    case sim::CueKind::phase:
        return "attack";
    default:
        return "";
    }
}

} // namespace

std::string weapon_sound(const sim::Stage& stage, const sim::Cue& cue,
                         const sim::Choreography& choreography) {
    const sim::Figure* wielder = find_figure(choreography, cue.source);
    if (wielder == nullptr) {
        return "";
    }
    const sim::WeaponLook& weapon = row_or_blank(stage.weapons, wielder->weapon);
    if (const auto* swing = cue.if_is<sim::cue::Swing>()) {
        const bool its_own =
            swing->kind == (weapon.ranged ? sim::TellKind::shot : sim::TellKind::attack);
        return its_own ? family_sound("weapon", weapon.sound, "swing") : "";
    }
    const bool its_own = is_wound(cue) && !marks_of(cue).has(sim::Mark::hazard) &&
                         marks_of(cue).has(sim::Mark::ranged) == weapon.ranged;
    return its_own ? family_sound("weapon", weapon.sound, "hit") : "";
}

std::string body_sound(const sim::Stage& stage, const sim::Cue& cue) {
    const sim::ActorLook* struck = row_of(stage.actors, cue.target_entity);
    return struck != nullptr && is_wound(cue) ? "body_" + std::string(sim::name_of(struck->body))
                                              : "";
}

const sim::Figure* musical_figure(const sim::Stage& stage, const sim::Choreography& choreography,
                                  sim::RoomId room) {
    const auto found = std::ranges::find_if(choreography.figures, [&](const sim::Figure& figure) {
        return is_fighting_in(figure, room) &&
               !row_or_blank(stage.actors, figure.entity).music.empty();
    });
    return found == choreography.figures.end() ? nullptr : &*found;
}

std::vector<Call> Cries::of_cue(const sim::Stage& stage, const sim::Cue& cue,
                                const sim::Choreography& choreography, const Listener& listener) {
    const std::string_view moment = moment_of(cue);
    if (moment.empty() || cue.room != listener.room) {
        return {};
    }
    const sim::ActorLook& crier =
        row_or_blank(stage.actors, moment == "attack" ? cue.source_entity : cue.target_entity);
    const bool dies = cue.kind() == sim::CueKind::defeated;
    const sim::Figure* figure = sim::find_figure(choreography, dies ? cue.target : cue.source);
    const bool stings =
        (dies || cue.kind() == sim::CueKind::phase) && figure != nullptr && is_boss(stage, *figure);
    std::vector<Call> calls;
    if (stings) {
        calls.push_back({dies ? "boss_death" : "boss_phase"});
    }
    const sim::Ticks now = choreography.tick;
    const bool is_turn = dies || now < cried_ || now - cried_ >= between_cries;
    if (!crier.voice.empty() &&
        (stings || (is_turn && !is_a_tell_starting(choreography, cue.room)))) {
        cried_ = now;
        calls.push_back(placed_call(family_sound("voice", crier.voice, moment), cue, listener));
    }
    return calls;
}

std::vector<Call> Cries::entrances(const sim::Stage& stage, const sim::Choreography& choreography,
                                   const Listener& listener) {
    std::vector<Call> calls;
    for (const sim::Figure& figure : choreography.figures) {
        const sim::ActorLook& actor = row_or_blank(stage.actors, figure.entity);
        if (is_boss(stage, figure) && is_fighting_in(figure, listener.room) &&
            !contains(entered_, figure.id)) {
            entered_.push_back(figure.id);
            // One that is already hurt has been met in the middle, by seeking in a replay.
            if (figure.hp == figure.max_hp) {
                calls.push_back({"boss_entrance"});
                calls.push_back({family_sound("voice", actor.voice, "attack")});
            }
        }
    }
    return calls;
}

} // namespace riposte::render::sound

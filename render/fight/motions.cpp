// How each motion moves through the key poses.
#include "render/fight/actor.h"

#include <algorithm>
#include <cmath>

namespace riposte::render {
namespace {

constexpr float fastest_run = 8; // a tick

// A crowd changes its poses only every few ticks.
int step_for(const Actor& actor, const Mood& mood) {
    return mood.crowded && !actor.figure.player ? 3 : 1;
}

// From -1 to 1 and back in `period` ticks, in a few steps so that its pictures are reused.
float wave(int tick, int period, int step) {
    return direction_at(360 * progress_of((tick % period) / step * step, period)).y;
}

Pose swayed(const Model& model, Pose pose, float amount) {
    for (std::size_t bone = 0; bone < model.bones.size(); ++bone) {
        pose.angles[bone] += model.bones[bone].sway * amount;
    }
    pose.offset.y += 0.5F * amount;
    return pose;
}

// In a few steps, so that its pictures are reused.
float stride_of(const Actor& actor, int step) {
    const float pictures = step > 1 ? 8 : 32;
    return fraction(std::round(actor.stride * pictures) / pictures);
}

Pose running(const Actor& actor, int step) {
    constexpr std::array cycle{Stance::run_b, Stance::run_pass, Stance::run_a, Stance::run_pass,
                               Stance::run_b};
    const float quarters = 4 * stride_of(actor, step);
    const auto key = static_cast<std::size_t>(quarters);
    return blended(actor.model->pose(cycle.at(key)), actor.model->pose(cycle.at(key + 1)),
                   fraction(quarters));
}

Pose pointed(const Actor& actor, Pose pose, float share) {
    pose.offset.y += 0.07F * share * actor.aim;
    return aimed(*actor.model, pose, share * actor.aim);
}

// It coils quickly, draws tighter as the tell fills, and lets go just before the blow lands.
Pose winding_up(const Actor& actor, int step) {
    const Model& model = *actor.model;
    const Move move = model.move(actor.coming_move);
    const int length = std::clamp(actor.figure.activity_length.value, 1, long_past);
    const int elapsed = std::clamp(actor.figure.activity_elapsed.value, 0, length);
    const float share = std::round(progress_of(elapsed, length) * 24 / static_cast<float>(step)) *
                        static_cast<float>(step) / 24;
    Pose pose = blended(model.pose(Stance::idle), move.windup, 0.6F + 0.4F * eased_out(share * 3));
    pose = swayed(model, pose, -1.6F * share);
    pose.offset.x -= 2 * share;
    if (!actor.ranged && length - elapsed <= 2) {
        pose = blended(pose, move.release, length - elapsed == 2 ? 0.16F : 0.48F);
    }
    return pointed(actor, pose, actor.ranged ? 1 : 0.6F);
}

// It overshoots a little, stays, and recovers. A read or a finisher stays for longer.
Pose striking(const Actor& actor, int tick) {
    const Model& model = *actor.model;
    const Move move = model.move(actor.move);
    const Pose pose =
        blended(move.windup, move.release, 1 + 0.09F * eased_out(progress_of(tick, 5)));
    const int stays = (actor.flourishes ? flourish_ticks : strike_ticks) - 8;
    return blended(pointed(actor, pose, 1), model.pose(Stance::idle),
                   eased(progress_of(tick - stays, 12)));
}

Pose dashing(const Actor& actor, int tick) {
    const Model& model = *actor.model;
    Pose pose = model.pose(Stance::run_a);
    pose.tilt = dash_tilt;
    const bool intercepts = actor.figure.activity == sim::Activity::intercept;
    return blended(pose, model.pose(intercepts ? Stance::guard : Stance::reposition),
                   eased(progress_of(tick - 8, 7)));
}

// Flung wide open. Each new blow jolts it further back.
Pose reeling(const Actor& actor, int tick, int step) {
    const float wobble = wave(tick, 56, 2 * step);
    Pose pose = swayed(*actor.model, actor.model->pose(Stance::reel), 3 * wobble);
    const float jolt = 1 - progress_of(std::min(tick, actor.hurt_ago), 10);
    pose.tilt += 2 * wobble - 7 * jolt;
    pose.offset.x -= 4 * jolt;
    return pose;
}

Pose in_motion(const Actor& actor, int tick, int clock, int step) {
    const Model& model = *actor.model;
    const Pose& rest = model.pose(Stance::idle);
    const float breath = wave(clock, 96, 4 * step);
    switch (actor.motion) {
    case Motion::run:
        return running(actor, step);
    case Motion::windup:
        return actor.figure.airborne
                   ? with_legs_of(model, winding_up(actor, step), model.pose(Stance::tuck))
                   : winding_up(actor, step);
    case Motion::strike:
        return striking(actor, std::min(actor.struck_ago, 40) / step * step);
    case Motion::flinch:
        return blended(
            model.pose(Stance::flinch), rest,
            0.8F * eased(progress_of(std::min(tick, actor.hurt_ago / step * step) - 3, 12)));
    case Motion::guard:
    case Motion::brace: {
        Pose pose =
            swayed(model, model.pose(actor.motion == Motion::guard ? Stance::guard : Stance::brace),
                   breath / 2);
        pose.tilt -= 9 * (1 - progress_of(actor.blocked_ago, 8));
        return pose;
    }
    case Motion::dash:
        return dashing(actor, tick);
    case Motion::reel:
        return reeling(actor, tick, step);
    case Motion::retreat:
        return swayed(model, model.pose(Stance::reposition), 2 * wave(clock, 16, step));
    case Motion::sidestep: {
        Pose pose = model.pose(Stance::reposition);
        pose.offset.x -= 16 * wave(std::min(tick, 14), 28, step);
        return pose;
    }
    case Motion::off_balance:
    case Motion::staggered: {
        const float wobble = wave(tick, 32, std::max(2, step));
        Pose pose = swayed(
            model,
            model.pose(actor.motion == Motion::staggered ? Stance::staggered : Stance::off_balance),
            3 * wobble);
        pose.tilt += 4 * wobble;
        return pose;
    }
    case Motion::pinned:
        return with_legs_of(model,
                            swayed(model, model.pose(Stance::guard), 4 * wave(tick, 28, 2 * step)),
                            model.pose(Stance::brace));
    case Motion::flee:
        return swayed(model, model.pose(Stance::flee),
                      3 * direction_at(720 * stride_of(actor, step)).y);
    case Motion::fall:
        return dying(model, actor.death, tick);
    case Motion::yield:
        return swayed(model, model.pose(Stance::yielded), breath);
    case Motion::cheer:
        return swayed(model, model.pose(Stance::cheer), breath);
    case Motion::idle:
        break;
    }
    return swayed(model,
                  actor.figure.states.has(sim::State::exposed) ? model.pose(Stance::exposed) : rest,
                  breath);
}

} // namespace

Pose wanted_pose(const Actor& actor, const Mood& mood) {
    const int step = step_for(actor, mood);
    const int clock = (mood.tick & 0xfffff) + actor.figure.id.slot * 37;
    const Pose pose = in_motion(actor, actor.motion_ticks / step * step, clock, step);
    return actor.model->sprites ? framed(actor, pose) : pose;
}

Pose with_feet_planted(const Actor& actor, const Pose& pose, const Mood& mood) {
    const Model& model = *actor.model;
    const int step = step_for(actor, mood);
    const bool lunges = actor.motion == Motion::strike && actor.struck_ago < 5;
    const bool skids = actor.motion == Motion::dash ||
                       (actor.motion == Motion::flinch && !actor.figure.moving) ||
                       length_of(actor.step) > fastest_run;
    if (!actor.walks() || !actor.fighting() || actor.figure.airborne || lunges || skids ||
        model.sprites) {
        return pose;
    }
    Pose walking = with_legs_of(model, pose, running(actor, step));
    if (model.thighs.empty()) {
        return walking;
    }
    // The hip is lowest as it passes over the foot in a run, and highest there in a walk.
    const float phase = stride_of(actor, step);
    const float bob = direction_at(720 * phase - (actor.runs ? 40.0F : 270.0F)).y;
    walking.offset = {0.3F * pose.offset.x, model.pose(Stance::idle).offset.y *
                                                (0.9F - (actor.runs ? 0.05F : 0.03F) * bob)};
    const float across = std::max(0.5F, std::round(4 * std::abs(unit(actor.step).x)) / 4);
    return striding(model, walking, actor.runs ? running_gait : walking_gait, phase, across);
}

} // namespace riposte::render

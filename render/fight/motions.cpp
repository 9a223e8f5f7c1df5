// How each motion moves through the key poses.
#include "render/fight/actor.h"

#include <algorithm>
#include <cmath>

namespace riposte::render {
namespace {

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

Pose running(const Actor& actor, int step) {
    constexpr std::array cycle{Stance::run_a, Stance::run_pass, Stance::run_b, Stance::run_pass,
                               Stance::run_a};
    const int tick = static_cast<int>(actor.stride) % run_cycle_ticks / step * step;
    const auto key = static_cast<std::size_t>(tick / 6);
    Pose pose = blended(actor.model->pose(cycle.at(key)), actor.model->pose(cycle.at(key + 1)),
                        progress_of(tick % 6, 6));
    pose.offset.y -= 1.5F * (1 + wave(tick + 3, 12, 1));
    return pose;
}

// It coils quickly, draws tighter as the tell fills, and lets go just before the blow lands.
Pose winding_up(const Actor& actor, int step) {
    const Model& model = *actor.model;
    const int length = std::clamp(actor.figure.activity_length.value, 1, long_past);
    const int elapsed = std::clamp(actor.figure.activity_elapsed.value, 0, length);
    const Stance coiled = actor.casting  ? Stance::cast
                          : actor.ranged ? Stance::aim
                                         : Stance::windup;
    const float share = std::round(progress_of(elapsed, length) * 24 / static_cast<float>(step)) *
                        static_cast<float>(step) / 24;
    const Pose& rest = model.pose(Stance::idle);
    Pose pose = blended(rest, model.pose(coiled), 0.3F + 0.7F * eased_out(share * 2));
    pose = swayed(model, pose, -1.6F * share);
    pose.offset.x -= 3 * share;
    pose.layering = coiled;
    if (coiled == Stance::windup && length - elapsed <= 2) {
        pose = blended(pose, model.pose(Stance::strike), length - elapsed == 2 ? 0.16F : 0.48F);
    }
    return pose;
}

Pose striking(const Actor& actor, int tick) {
    const Model& model = *actor.model;
    const Pose& rest = model.pose(Stance::idle);
    if (actor.ranged || actor.casting) {
        return blended(model.pose(actor.casting ? Stance::cast : Stance::shoot), rest,
                       eased(progress_of(tick - 6, 12)));
    }
    Pose pose = blended(model.pose(Stance::strike), model.pose(Stance::follow_through),
                        eased_out(progress_of(tick, 5)));
    pose.offset.x += 7;
    return blended(pose, rest, eased(progress_of(tick - 7, 12)));
}

// Thrown back, to its knees, and over.
Pose falling(const Model& model, int tick) {
    if (tick < 14) {
        Pose pose = blended(model.pose(Stance::flinch), model.pose(Stance::off_balance),
                            eased(progress_of(tick, 14)));
        pose.tilt -= 16 * progress_of(tick, 14);
        pose.offset += Point{-0.8F * static_cast<float>(tick), -9 * wave(tick, 34, 1)};
        return pose;
    }
    Pose pose = falling(model, 13);
    Pose flat = model.pose(Stance::fallen);
    flat.offset.x -= 14;
    const float share = progress_of(tick - 13, 11);
    pose = blended(pose, flat, share * (0.4F + 0.6F * share));
    pose.offset.y -= tick > 24 && tick < 32 ? 3.5F * wave(tick - 24, 16, 1) : 0;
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
        return winding_up(actor, step);
    case Motion::strike:
        return striking(actor, std::min(actor.struck_ago, 30) / step * step);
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
    case Motion::dash: {
        Pose pose = model.pose(Stance::run_a);
        pose.tilt = dash_tilt;
        return blended(pose,
                       model.pose(actor.figure.activity == sim::Activity::intercept
                                      ? Stance::guard
                                      : Stance::reposition),
                       eased(progress_of(tick - 8, 7)));
    }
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
                      3 * wave(static_cast<int>(actor.stride), 12, step));
    case Motion::fall:
        return falling(model, std::min(tick, 33));
    case Motion::yield:
        return swayed(model, model.pose(Stance::yielded), breath);
    case Motion::cheer:
        return swayed(model, model.pose(Stance::cast), breath);
    case Motion::idle:
        break;
    }
    return swayed(model,
                  actor.figure.states.has(sim::State::exposed) ? model.pose(Stance::exposed) : rest,
                  breath);
}

} // namespace

Pose wanted_pose(const Actor& actor, const Mood& mood) {
    const int step = mood.crowded && !actor.figure.player ? 3 : 1;
    const int clock = (mood.tick & 0xfffff) + actor.figure.id.slot * 37;
    const Pose pose = in_motion(actor, actor.motion_ticks / step * step, clock, step);
    const bool legs_free =
        actor.motion == Motion::flee ||
        (step == 1 && (actor.motion == Motion::windup || actor.motion == Motion::guard ||
                       actor.motion == Motion::off_balance || actor.motion == Motion::staggered));
    if (!legs_free || !actor.figure.moving) {
        return pose;
    }
    const Pose walking = with_legs_of(*actor.model, pose, running(actor, step));
    return actor.motion == Motion::flee ? walking : blended(pose, walking, 0.75F);
}

} // namespace riposte::render

// The ways to die, tick by tick.
#include "render/fight/actor.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr int dissolved_by = 60;
constexpr int burnt_by = 190;

float sine(int tick, int period) {
    return direction_at(360 * progress_of(tick % period, period)).y;
}

Pose going(const Pose& from, const Pose& to, int tick, int start, int ticks) {
    return blended(from, to, eased(progress_of(tick - start, ticks)));
}

// It gathers speed, and bounces once.
Pose dropping(const Pose& from, const Pose& to, int tick, int start, int ticks) {
    const float share = progress_of(tick - start, ticks);
    Pose pose = blended(from, to, share * (0.4F + 0.6F * share));
    const int landed = tick - start - ticks;
    pose.offset.y -= landed > 0 && landed < 8 ? 3 * sine(landed, 16) : 0;
    return pose;
}

// Thrown back, and over.
Pose toppling(const Model& model, int tick) {
    const int flown = std::min(tick, 13);
    Pose pose = going(model.pose(Stance::flinch), model.pose(Stance::off_balance), flown, 0, 14);
    pose.tilt -= 16 * progress_of(flown, 14);
    pose.offset += Point{-0.8F * static_cast<float>(flown), -9 * sine(flown, 34)};
    Pose flat = model.pose(Stance::fallen);
    flat.offset.x -= 14;
    return dropping(pose, flat, tick, 13, 11);
}

// To its knees, and then on its face.
Pose crumpling(const Model& model, int tick) {
    const Pose kneeling =
        dropping(model.pose(Stance::flinch), model.pose(Stance::defeated), tick, 6, 12);
    return dropping(kneeling, model.pose(Stance::crumpled), tick, 32, 14);
}

// It is flipped into the air, lands on its back, and kicks less and less.
Pose curling(const Model& model, int tick) {
    const float share = progress_of(tick, 18);
    Pose pose = blended(model.pose(Stance::flinch), model.pose(Stance::curled), share);
    pose.offset += Point{-16 * share, -110 * share * (1 - share)};
    const float kick = 22 * share * (1 - progress_of(tick - 18, 36)) * sine(tick / 3 * 3, 12);
    for (std::size_t bone = 0; bone < model.bones.size(); ++bone) {
        pose.angles[bone] += !model.bones[bone].leg ? 0 : bone % 2 == 0 ? kick : -kick;
    }
    return pose;
}

// It reels, staggers up once more, sinks to its knees, bows, and burns away.
Pose passing(const Model& model, int tick) {
    Pose pose = going(model.pose(Stance::flinch), model.pose(Stance::reel), tick, 0, 12);
    pose.offset.x += 1.2F * sine(tick, 4) * (1 - progress_of(tick, 40));
    pose = going(pose, model.pose(Stance::staggered), tick, 40, 26);
    pose = dropping(pose, model.pose(Stance::defeated), tick, 74, 16);
    pose = going(pose, model.pose(Stance::bowed), tick, 102, 28);
    pose.burnt = progress_of(tick / 2 * 2 - 130, burnt_by - 130);
    return pose;
}

} // namespace

Pose dying(const Model& model, Death death, int tick) {
    Pose pose = model.pose(Stance::flinch);
    switch (death) {
    case Death::topple:
        return toppling(model, tick);
    case Death::crumple:
        return crumpling(model, tick);
    case Death::curl:
        return curling(model, tick);
    case Death::shatter:
        pose.scattered = progress_of(tick - 1, 28);
        break;
    case Death::dissolve:
        pose = going(pose, model.pose(Stance::reel), tick, 0, 20);
        pose.offset.y -= 16 * progress_of(tick, dissolved_by);
        pose.burnt = progress_of(tick - 4, dissolved_by - 4);
        break;
    case Death::grand:
        return passing(model, tick);
    }
    return pose;
}

} // namespace riposte::render

// Which frame of a sprite sheet each motion shows.
#include "render/art/sprite_sheet.h"
#include "render/fight/actor.h"

#include <algorithm>
#include <utility>

namespace riposte::render {
namespace {

constexpr float usual_pace = 4; // units a tick, at which a run plays at its own speed

// The tags that can show it, the best first. Any after the second only stand in for it.
std::vector<std::string> tags_for(const Actor& actor) {
    switch (actor.motion) {
    case Motion::run:
        return {"run"};
    case Motion::windup:
        return {actor.coming_move + "_windup", "windup"};
    case Motion::strike:
        return {actor.move, "strike"};
    case Motion::flinch:
        return {"flinch"};
    case Motion::guard:
    case Motion::pinned:
        return {"guard"};
    case Motion::brace:
        return {"brace", "", "guard"};
    case Motion::dash:
    case Motion::sidestep:
        return {"dash", "", "run"};
    case Motion::retreat:
        return {"retreat", "run"};
    case Motion::off_balance:
    case Motion::staggered:
        return {"staggered", "", "flinch"};
    case Motion::reel:
        return {"reel", "staggered", "flinch"};
    case Motion::flee:
        return {"flee", "run"};
    case Motion::fall:
        return {"fall", "", "flinch"};
    case Motion::yield:
        return {"yield"};
    case Motion::cheer:
        return {"cheer"};
    case Motion::idle:
        break;
    }
    return {actor.walks() ? "run" : "idle"};
}

int milliseconds_in(int ticks) {
    return std::min(ticks, 1 << 20) * 1000 / sim::ticks_per_second;
}

// A wind-up is stretched to fill its tell, and steps are timed by the ground that they cover.
int time_into(const Actor& actor, const std::string& tag, int length) {
    const int since = milliseconds_in(actor.motion_ticks);
    if (tag == "run" || tag == "flee" || tag == "retreat") {
        return milliseconds_in(static_cast<int>(actor.walked / usual_pace)) % length;
    }
    switch (actor.motion) {
    case Motion::windup:
        return static_cast<int>(
            static_cast<float>(length) *
            progress_of(actor.figure.activity_elapsed.value, actor.figure.activity_length.value));
    case Motion::strike: // however long it is, it ends with the blow's follow-through
        return std::max(milliseconds_in(actor.struck_ago),
                        static_cast<int>(static_cast<float>(length) *
                                         progress_of(actor.struck_ago, strike_ticks)));
    case Motion::idle:
    case Motion::cheer:
    case Motion::off_balance:
    case Motion::staggered:
    case Motion::reel:
        return tag == "flinch" ? since : since % length;
    default:
        return since;
    }
}

} // namespace

Pose framed(const Actor& actor, Pose pose) {
    const SpriteSheet& sheet = *actor.model->sprites;
    const std::vector<std::string> tags = tags_for(actor);
    const auto found =
        std::ranges::find_if(tags, [&](const auto& tag) { return sheet.clip(tag) != nullptr; });
    const std::string tag = found != tags.end() ? *found : "idle";
    const Clip& clip = *sheet.clip(tag);
    pose.frame = sheet.frame_at(clip, time_into(actor, tag, sheet.milliseconds_of(clip)));
    if (found != tags.end() && found - tags.begin() < 2) {
        pose.offset = {0, 0};
        pose.tilt = 0;
    } else if (actor.motion == Motion::fall || actor.motion == Motion::windup) {
        pose.frame = clip.front();
    }
    pose.burnt = std::max(pose.burnt, std::exchange(pose.scattered, 0.0F));
    return pose;
}

} // namespace riposte::render

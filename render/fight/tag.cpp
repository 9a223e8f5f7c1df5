#include "render/fight/tag.h"

#include "render/state_icon.h"

namespace riposte::render {
namespace {

constexpr float towering_height = 110; // in a crowd, only those taller keep their bars

// A fighter that is simply closing to attack has no pin until it winds up.
Pin intent_pin(const SceneState& scene, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    if (figure.player) {
        return {};
    }
    const bool foe = figure.side == sim::Side::enemies;
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        if (tell.source == figure.id && (foe || tell.maneuver) &&
            tell.kind != sim::TellKind::hazard) {
            return scene.crowded && tell.kind == sim::TellKind::attack ? Pin{}
                                                                       : pin_of(scene, tell);
        }
    }
    if (scene.crowded || scene.now.outcome != sim::Outcome::unfinished) {
        return {};
    }
    if (figure.states.has(sim::State::fleeing)) {
        return {"intent_flee"};
    }
    constexpr sim::EnumTable<sim::Intent, const char*> icons{nullptr,
                                                             "intent_guard",
                                                             "intent_brace",
                                                             "intent_disengage",
                                                             "intent_reposition",
                                                             "intent_pressure",
                                                             "intent_protect",
                                                             "intent_finish"};
    return {foe || figure.intent == sim::Intent::protect ? row_or_first(icons, figure.intent)
                                                         : nullptr};
}

std::vector<std::string> badges_of(const sim::Figure& figure) {
    std::vector<std::string> icons;
    for (std::size_t index = 0; index < sim::count_of<sim::State>; ++index) {
        if (const auto state = static_cast<sim::State>(index); figure.states.has(state)) {
            icons.push_back(state_icon(state));
        }
    }
    if (figure.disarmed) {
        icons.emplace_back("maneuver_disarm");
    }
    return icons;
}

} // namespace

Pin pin_of(const SceneState& scene, const sim::Telegraph& tell) {
    constexpr sim::EnumTable<sim::TellKind, const char*> icons{"intent_attack", "intent_shoot",
                                                               "intent_heavy",  "intent_reposition",
                                                               "intent_heal",   "intent_cast"};
    const bool spell = tell.maneuver && tell.kind == sim::TellKind::attack;
    return {spell ? "intent_cast" : row_or_first(icons, tell.kind),
            colour_of(scene.signals(), tell), progress_of(tell.elapsed.value, tell.length.value),
            calls_for_a_read(tell)};
}

Tag tag_of(const SceneState& scene, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    Tag tag{.pin = intent_pin(scene, actor),
            .seated = figure.player && scene.now.players.size() > 1,
            .pressing = figure.player || scene.targeter_of(actor)};
    if (figure.player ? tag.seated
                      : !scene.crowded || tag.pressing || actor.height() > towering_height) {
        tag.bar_width = std::round(std::clamp(actor.girth() * 1.15F, 26.0F, 64.0F));
    }
    if (tag.bar_width > 0 || figure.player) {
        tag.badges = badges_of(figure);
    }
    const bool may_pin = tag.pin.icon != nullptr ||
                         (figure.side == sim::Side::enemies && !figure.player && !scene.crowded);
    const float width = std::max(tag.row_width(), may_pin ? 30.0F : 0.0F);
    const float above = may_pin ? 38 : tag.seated ? 9 + seat_label_size(scene) : 8;
    tag.box = width > 0 ? Rect{-width / 2 - 2, -above, width + 4, above + 11} : Rect{};
    return tag;
}

} // namespace riposte::render

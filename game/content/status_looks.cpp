#include "game/content/describe.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

constexpr sim::Colour harmful_badge{232, 120, 96};
constexpr sim::Colour helpful_badge{140, 208, 150};
constexpr sim::Colour neutral_badge{208, 200, 176};

bool mends_bearer(const sim::Trigger& trigger) {
    return std::ranges::any_of(trigger.effects, [](const sim::Effect& effect) {
        return effect.recipient == sim::Recipient::self &&
               (effect.kind == sim::EffectKind::heal || effect.kind == sim::EffectKind::revive);
    });
}

std::string usual_status_icon(const sim::Status& status) {
    using enum sim::Capability;
    if (status.flags.has(provoked)) {
        return "status_provoked";
    }
    if (status.flags.has(unarmed)) {
        return "status_disarmed";
    }
    if (status.flags.has(parries) || status.flags.has(blunts)) {
        return "status_parry";
    }
    if (status.hurts_bearer) {
        return "status_burn";
    }
    if (std::ranges::any_of(status.triggers, mends_bearer)) {
        return "status_mend";
    }
    if (status.benefit == 0) {
        return "status_generic";
    }
    return status.benefit > 0 ? "status_boost" : "status_weaken";
}

} // namespace

sim::StatusLook look_of_status(const Pack& pack, sim::StatusId id,
                               std::optional<sim::Colour> colour) {
    const sim::Status& status = pack.rules.statuses[id.index()];
    sim::StatusLook look = pack.stage.statuses[id.index()];
    look.id = status.id;
    look.harmful = status.benefit < 0;
    look.hidden = status.hidden;
    look.flags = status.flags;
    look.colour = colour.value_or(look.harmful         ? harmful_badge
                                  : status.benefit > 0 ? helpful_badge
                                                       : neutral_badge);
    if (look.icon.empty()) {
        look.icon = usual_status_icon(status);
    }
    look.description = describe_status(pack, id);
    return look;
}

} // namespace riposte::game::content

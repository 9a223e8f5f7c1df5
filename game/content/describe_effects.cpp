// What one effect of a trigger does, as part of a sentence about the bearer.
#include "game/content/describe.h"
#include "game/content/describe_words.h"

#include <cstdlib>
#include <fmt/format.h>

namespace riposte::game::content {
namespace {

struct EffectWriter : Described {
    // Empty for the bearer.
    static std::string recipient(const sim::Effect& effect, const EventWords& event) {
        const std::string around =
            effect.around == sim::Anchor::target ? " of " + std::string(event.other) : "";
        switch (effect.recipient) {
        case sim::Recipient::target:
            return "the chosen foe";
        case sim::Recipient::other:
            return std::string(event.other);
        case sim::Recipient::allies_near:
            return "allies within " + in_metres(effect.radius) + around;
        case sim::Recipient::foes_near:
            return "foes within " + in_metres(effect.radius) + around;
        case sim::Recipient::self:
            break;
        }
        return "";
    }

    [[nodiscard]] std::string quantity(const sim::Effect& effect, const EventWords& event,
                                       const std::string& noun) const {
        return effect.percent_of_event == 0
                   ? fmt::format("{} {}", std::abs(effect.amount) * stacks, noun)
                   : fmt::format("{}% of {} as {}", std::abs(effect.percent_of_event) * stacks,
                                 event.amount, noun);
    }

    [[nodiscard]] std::string dose(const sim::Effect& effect) const {
        const bool in_stacks =
            effect.kind == sim::EffectKind::apply_status ? effect.amount > 1 : effect.amount > 0;
        const std::string name = effect.tag.empty()
                                     ? status_name(effect.status)
                                     : "all " + sim::spaced(effect.tag) + " statuses";
        return (in_stacks ? counted_noun(effect.amount, "stack") + " of " : "") + name +
               (effect.lasts ? " for " + in_seconds(*effect.lasts) : "");
    }

    [[nodiscard]] std::string zone(const sim::Effect& effect) const {
        Phrases holds;
        if (effect.hazard) {
            holds.push_back(stage.hazards[effect.hazard.index()].name);
        } else if (effect.tags.any()) {
            holds.push_back(any_flag(effect.tags) + " ground");
        }
        for (const sim::StatusId status : effect.zone_statuses) {
            if (status) {
                holds.push_back(status_name(status));
            }
        }
        return fmt::format("spreads {} {} {} for {}", all_of_these(holds),
                           effect.ring ? "beyond" : "over", in_metres(effect.radius),
                           in_seconds(effect.duration));
    }

    // What the effect does to the bearer, and what it does to anyone else, with @ for who.
    [[nodiscard]] std::pair<std::string, std::string> deeds(const sim::Effect& effect,
                                                            const EventWords& event) const {
        using enum sim::EffectKind;
        const auto transfer = [&](const std::string& what, bool is_loss) {
            return is_loss ? std::pair{"loses " + what, "takes " + what + " from @"}
                           : std::pair{"gains " + what, "gives " + what + " to @"};
        };
        const auto meter = [&](const std::string& noun) {
            return transfer(quantity(effect, event, noun),
                            effect.amount < 0 || effect.percent_of_event < 0);
        };
        const auto done_by = [](const std::string& own, const std::string& plain) {
            return std::pair{own, "makes @ " + plain};
        };
        const std::string state = sim::spaced(name_of(effect.state));
        const std::string time = in_seconds(effect.duration);
        const std::string far = in_metres(effect.distance);
        switch (effect.kind) {
        case damage: {
            const std::string type =
                effect.damage_type
                    ? sim::spaced(rules.damage_types[effect.damage_type.index()].id) + ' '
                    : "";
            const std::string harm = quantity(effect, event, type + "damage");
            return {"takes " + harm, "deals " + harm + " to @"};
        }
        case heal:
            return meter("health");
        case shield:
            return meter("shield");
        case resource:
            return meter(stage.resources[effect.resource.index()].name);
        case morale:
        case stamina:
            return meter(std::string(name_of(effect.kind)));
        case damage_over_time:
        case heal_over_time:
        case modify:
        case taunt:
        case disarm:
        case grant_reaction:
            return transfer("an effect (" + shorthand(effect.status) + ")", false);
        case apply_status:
        case remove_status:
            return transfer(dose(effect), effect.kind == remove_status);
        case apply_state:
            return {"is " + state + " for " + time, "leaves @ " + state + " for " + time};
        case clear_state:
            return done_by("stops being " + state, "stop being " + state);
        case push:
            return {"steps back " + far, "pushes @ " + far};
        case pull:
            return {"steps forward " + far, "pulls @ " + far};
        case sidestep:
            return done_by("steps " + far + " aside", "step " + far + " aside");
        case summon:
        case tag_zone: {
            const std::string deed =
                effect.kind == tag_zone
                    ? zone(effect)
                    : fmt::format("calls {} \u00D7 {}", stage.actors[effect.entity.index()].name,
                                  effect.amount);
            return {deed, deed + " where @ stands"};
        }
        case revive:
            return {fmt::format("rises again with {}% health", effect.amount),
                    fmt::format("revives @ with {}% health", effect.amount)};
        case say:
            return done_by("speaks", "speak");
        case spend_reaction:
        case regain_reaction:
            return transfer("this round's reaction", effect.kind == spend_reaction);
        case ready_swing:
            return {"can swing again at once", "lets @ swing again at once"};
        case ready_maneuvers:
            return {"cuts cooldowns by " + time, "cuts the cooldowns of @ by " + time};
        case draw:
            return done_by("draws " + counted_noun(effect.amount, "card"),
                           "draw " + counted_noun(effect.amount, "card"));
        }
        return {};
    }

    // The description of the status that a shorthand makes, as a part of a sentence.
    [[nodiscard]] std::string shorthand(sim::StatusId id) const {
        const std::string text = describe_status(pack, id);
        return text.substr(0, text.size() - 1);
    }
};

} // namespace

std::string effect_phrase(const Described& status, const sim::Effect& effect,
                          const EventWords& event) {
    const std::string who = EffectWriter::recipient(effect, event);
    auto [own, outward] = EffectWriter{status}.deeds(effect, event);
    return who.empty() ? own : outward.replace(outward.rfind('@'), 1, who);
}

} // namespace riposte::game::content

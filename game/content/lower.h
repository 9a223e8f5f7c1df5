// Turns the written parts of a draft into the simulation's, and makes the rows that they need.
#pragma once

#include "game/content/check_parts.h"

#include <map>
#include <tuple>

namespace riposte::game::content {

// What a list of effects belongs to, which lends its id and name to the statuses that they make.
struct EffectOwner {
    std::string id;
    std::string name;
    std::string row;  // the key path of the maneuver, weapon, entity or status
    std::string path; // of the part of it that has the effects
    EffectHome home;
    sim::ManeuverId maneuver;
    sim::StatusId status;
};

class Lowering {
public:
    Lowering(Draft& draft, Report& report);

    [[nodiscard]] std::vector<sim::Modifier>
    modifiers(const std::vector<ModifierDraft>& list) const;
    std::vector<sim::Effect> effects(const std::vector<EffectDraft>& list,
                                     const EffectOwner& owner);

    // The one spelling of a status's tag, which is a damage type's id if it names one.
    [[nodiscard]] std::string tag(const std::string& written) const;
    // The same, with an error for a typo and a warning for a name that nothing has.
    std::string known_tag(const std::string& written, const std::string& path);

    // Its id gains a number if it is taken.
    sim::StatusId add_status(StatusDraft status, std::string path);
    // Puts the added rows after the named ones.
    void finish();

private:
    sim::Effect effect(const EffectDraft& written, const EffectOwner& owner,
                       const std::string& path);
    sim::StatusId shorthand_status(const EffectDraft& effect, const EffectOwner& owner,
                                   const std::string& path);
    [[nodiscard]] sim::StatusId next_status() const;
    void refuse_if_full(std::size_t rows, std::string_view what, const std::string& path);

    Draft& draft_;
    Report& report_;
    std::vector<StatusDraft> added_;
    std::map<std::string, int> id_uses_;
    std::map<std::string, std::string> tags_; // every known one, by its folded spelling
    std::size_t unknown_tags_ = 0;
    std::map<std::tuple<std::string, sim::EffectKind, sim::Measure, sim::Reaction, int>,
             sim::StatusId>
        shorthands_;
};

// Makes a row of each step of the maneuvers and the weapons, after the named ones.
void lower_moves(Draft& draft, Lowering& lowering, Report& report);

inline constexpr std::size_t max_compiled_rows = 30'000; // an id is 16 bits

} // namespace riposte::game::content

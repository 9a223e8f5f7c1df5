#include "game/content/lower.h"

#include "game/content/compile.h"
#include "game/content/shorthands.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/format.h>

namespace riposte::game::content {
namespace {

constexpr int usual_revival_percent = 50;
constexpr std::size_t most_tags_to_explain = 100; // each is compared with every known one

bool is_own_gain(const EffectDraft& effect) {
    using enum sim::EffectKind;
    constexpr std::array always{revive,          say,         sidestep,        spend_reaction,
                                regain_reaction, ready_swing, ready_maneuvers, draw,
                                grant_reaction,  summon};
    return contains(always, effect.kind) ||
           (has_trait(effect.kind, sim::EffectTrait::gain) &&
            (effect.amount > 0 || effect.percent_of_event > 0)) ||
           (effect.kind == remove_status && !effect.status && effect.tag.empty());
}

sim::Recipient recipient_of(const EffectDraft& effect, EffectHome home) {
    using enum sim::Recipient;
    if (home.trigger) {
        const bool outward = sim::row_of(*home.trigger).has_other && !is_own_gain(effect);
        return effect.written_recipient.value_or(outward ? other : self);
    }
    const sim::Recipient written = effect.written_recipient.value_or(target);
    if (written != target && written != other) {
        return written;
    }
    return home.of_phase ? self : target;
}

void lower_status(StatusDraft& status, sim::StatusId id, Lowering& lowering) {
    status.path = "statuses." + status.id;
    for (std::string& tag : status.tags) {
        tag = lowering.tag(tag);
    }
    for (const auto& [tags, key] : {std::pair{&status.immune_to, ".immune_to"},
                                    {&status.resists, ".resists"},
                                    {&status.weak_to, ".weak_to"}}) {
        for (std::size_t index = 0; index < tags->size(); ++index) {
            (*tags)[index] = lowering.known_tag((*tags)[index], path_to(status.path + key, index));
        }
    }
    if (status.written_modifiers) {
        status.modifiers = lowering.modifiers(*status.written_modifiers);
    }
    for (const auto& [trigger, path] :
         with_paths(status.written_triggers, status.path + ".triggers")) {
        status.triggers.push_back(trigger);
        status.triggers.back().effects =
            lowering.effects(trigger.written_effects, {.id = status.id,
                                                       .name = status.look.name,
                                                       .row = status.path,
                                                       .path = path,
                                                       .home = {.trigger = trigger.when},
                                                       .status = id});
    }
}

void lower_phases(EntityDraft& boss, Lowering& lowering) {
    const std::string row = "entities." + boss.id;
    for (std::size_t index = 0; index < boss.written_phases.size(); ++index) {
        PhaseDraft& phase = boss.written_phases[index];
        const std::string path = path_to(row + ".phases", index);
        if (phase.announced_as != sim::Bend::none) {
            StatusDraft rule = status_for_bend(phase, boss);
            name_from_id(rule.look.name, rule.id);
            phase.statuses.insert(phase.statuses.begin(),
                                  lowering.add_status(std::move(rule), path + ".bend"));
        }
        phase.effects = lowering.effects(phase.written_effects,
                                         {.id = boss.id,
                                          .name = phase.name.empty() ? boss.look.name : phase.name,
                                          .row = row,
                                          .path = path,
                                          .home = {.of_phase = true}});
    }
}

void lower_talents(StoryDraft& story, Lowering& lowering) {
    for (const auto& [written, path] : with_paths(story.written_talents, "campaign.talents")) {
        StatusDraft status = written;
        name_from_id(status.look.name, status.id);
        if (written.written_modifiers) {
            status.modifiers = lowering.modifiers(*written.written_modifiers);
        }
        story.talents.push_back({written.id, lowering.add_status(std::move(status), path)});
    }
}

} // namespace

Lowering::Lowering(Draft& draft, Report& report) : draft_(draft), report_(report) {
    for (const sim::DamageType& type : draft.damage_types) {
        tags_.emplace(folded_id(type.id), type.id);
    }
    for (const sim::EffectKind kind : sim::values_of<sim::EffectKind>) {
        if (has_trait(kind, sim::EffectTrait::shorthand)) {
            tags_.emplace(folded_id(name_of(kind)), name_of(kind));
        }
    }
    for (const StatusDraft& status : draft.statuses) {
        id_uses_[canonical_id(status.id)] = 1;
        for (const std::string& written : status.tags) {
            tags_.emplace(folded_id(written), written);
        }
    }
}

std::vector<sim::Modifier> Lowering::modifiers(const std::vector<ModifierDraft>& list) const {
    return mapped(list, [this](const ModifierDraft& written) {
        sim::Modifier modifier = static_cast<const sim::Modifier&>(written);
        modifier.of = measure_named(draft_, written);
        const bool is_length = sim::row_of(modifier.of).unit == sim::NumberUnit::millimetres;
        modifier.add = is_length ? written.add_hundredths * 10 : written.add_hundredths / 100;
        return modifier;
    });
}

std::vector<sim::Effect> Lowering::effects(const std::vector<EffectDraft>& list,
                                           const EffectOwner& owner) {
    std::vector<sim::Effect> lowered;
    lowered.reserve(list.size());
    for (const auto& [written, path] : with_paths(list, owner.path + ".effects")) {
        lowered.push_back(effect(written, owner, path));
    }
    return lowered;
}

sim::Effect Lowering::effect(const EffectDraft& written, const EffectOwner& owner,
                             const std::string& path) {
    using enum sim::EffectKind;
    sim::Effect effect = static_cast<const sim::Effect&>(written);
    effect.recipient = recipient_of(written, owner.home);
    effect.tags.set(sim::Terrain::hazard, static_cast<bool>(effect.hazard));
    if (has_trait(effect.kind, sim::EffectTrait::shorthand)) {
        effect.status = shorthand_status(written, owner, path);
        effect.lasts = effect.duration;
        // A fighter has one taunter and one granted reaction at a time.
        if (effect.kind == taunt || effect.kind == grant_reaction) {
            effect.tag = tag(std::string(name_of(effect.kind)));
        }
    } else if (effect.kind == remove_status && !effect.tag.empty()) {
        effect.tag = known_tag(effect.tag, path + ".tag");
    } else if (effect.kind == remove_status && !effect.status) {
        effect.status = owner.status;
    } else if (effect.kind == say) {
        refuse_if_full(draft_.lines.size(), "spoken lines", path);
        effect.line = sim::LineId::at(draft_.lines.size());
        draft_.lines.push_back(written.text);
    } else if (effect.amount == 0 && (effect.kind == apply_status || effect.kind == draw)) {
        effect.amount = 1;
    } else if (effect.amount == 0 && effect.kind == revive) {
        effect.amount = usual_revival_percent;
    }
    return effect;
}

// Effects of one row that differ only in their timing are doses of the same status.
sim::StatusId Lowering::shorthand_status(const EffectDraft& effect, const EffectOwner& owner,
                                         const std::string& path) {
    const auto [found, is_new] = shorthands_.emplace(
        std::tuple{owner.row, effect.kind, effect.stat, effect.reaction, effect.amount},
        next_status());
    if (is_new) {
        StatusDraft status = status_for_effect(effect, found->second, draft_.tuning);
        status.id = owner.id;
        status.look.name = owner.name;
        status.maneuver = owner.maneuver;
        status.tags = {tag(status.tags.front())};
        add_status(std::move(status), path);
    }
    return found->second;
}

std::string Lowering::tag(const std::string& written) const {
    const auto found = tags_.find(folded_id(written));
    return found != tags_.end() ? found->second : written;
}

std::string Lowering::known_tag(const std::string& written, const std::string& path) {
    if (!tags_.contains(folded_id(written)) && ++unknown_tags_ <= most_tags_to_explain) {
        const auto known = mapped(tags_, [](const auto& entry) { return entry.second; });
        const std::string complaint =
            in_quotes(written) + " is neither a status's tag nor a damage type";
        if (const std::string meant = near_miss(written, known); meant.empty()) {
            warn_at(report_, path, complaint + ", so this does nothing");
        } else {
            report_.fault(path, "{}; did you mean {}?", complaint, in_quotes(meant));
        }
    }
    return tag(written);
}

sim::StatusId Lowering::next_status() const {
    return sim::StatusId::at(draft_.statuses.size() + added_.size());
}

sim::StatusId Lowering::add_status(StatusDraft status, std::string path) {
    const sim::StatusId id = next_status();
    refuse_if_full(id.index(), "statuses, with those that effects, bends and resources stand for",
                   path);
    const std::string stem = status.id;
    int& uses = id_uses_[canonical_id(stem)];
    while (++uses > 1) {
        status.id = fmt::format("{}-{}", stem, uses);
        if (id_uses_.emplace(canonical_id(status.id), 1).second) {
            break;
        }
    }
    status.path = std::move(path);
    added_.push_back(std::move(status));
    return id;
}

void Lowering::refuse_if_full(std::size_t rows, std::string_view what, const std::string& path) {
    if (rows >= max_compiled_rows) {
        report_.fault(path, "a pack has at most {} {}", max_compiled_rows, what);
        throw GiveUp{};
    }
}

void Lowering::finish() {
    append(draft_.statuses, added_);
}

void lower_draft(Draft& draft, Report& report) {
    Lowering lowering(draft, report);
    for (std::size_t row = 0; row < draft.resources.size(); ++row) {
        ResourceDraft& resource = draft.resources[row];
        StatusDraft rules = status_for_resource(resource, sim::ResourceId::at(row));
        if (!rules.modifiers.empty() || !rules.triggers.empty()) {
            resource.statuses.insert(
                resource.statuses.begin(),
                lowering.add_status(std::move(rules), "resources." + resource.id));
        }
    }
    for (std::size_t row = 0; row < draft.statuses.size(); ++row) {
        lower_status(draft.statuses[row], sim::StatusId::at(row), lowering);
    }
    lower_moves(draft, lowering, report);
    for (EntityDraft& entity : draft.entities) {
        lower_phases(entity, lowering);
    }
    // Last, so that a new talent moves no other row, and changes no fight's hash.
    lower_talents(draft.campaign, lowering);
    lowering.finish();
}

} // namespace riposte::game::content

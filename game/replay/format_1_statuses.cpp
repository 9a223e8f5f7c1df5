// Replay format 1 has no statuses. It has a boss's phase and a player's granted reaction, and its
// pack says which statuses those are.
#include "game/replay/opening.h"

#include <algorithm>

namespace riposte::game {
namespace {

// Reads nothing but each player's `granted`, as a cue: the player's fighter, and the reaction.
Layout layout_of_grants(Layout layout) {
    for (StoredTable& table : layout) {
        if (table.name != "players") {
            table.name = "skipped";
            continue;
        }
        table.name = "cues";
        std::erase_if(table.columns, [](const StoredColumn& column) {
            return column.name != "granted" && !column.name.starts_with("fighter.");
        });
        for (StoredColumn& column : table.columns) {
            column.name = column.name == "granted"
                              ? "combat.reaction.reaction"
                              : "source" + column.name.substr(column.name.find('.'));
        }
        if (const auto granted =
                std::ranges::find(table.columns, "combat.reaction.reaction", &StoredColumn::name);
            granted != table.columns.end()) {
            // Every reaction makes it a cue of that kind, and `none` makes it no cue.
            StoredColumn kind = *granted;
            kind.name = "kind";
            std::fill(kind.words.begin() + 1, kind.words.end(), "combat.reaction");
            table.columns.push_back(std::move(kind));
        }
    }
    return layout;
}

sim::StatusId status_granted_by(const sim::Maneuver& maneuver, sim::Reaction reaction) {
    for (const sim::Effect& effect : maneuver.effects) {
        if (effect.kind == sim::EffectKind::grant_reaction && effect.reaction == reaction) {
            return effect.status;
        }
    }
    return {};
}

// The file does not say which maneuver gave it. One of the player's own is the likeliest.
sim::StatusId granted_status(const sim::Rules& rules, const sim::PlayerPanel& panel,
                             sim::Reaction reaction) {
    sim::StatusId status;
    for (const sim::ManeuverSlot& slot : panel.maneuvers) {
        if (!status && slot.maneuver) {
            status = status_granted_by(rules.maneuvers[slot.maneuver.index()], reaction);
        }
    }
    for (std::size_t row = 0; !status && row < rules.maneuvers.size(); ++row) {
        status = status_granted_by(rules.maneuvers[row], reaction);
    }
    return status;
}

std::span<const sim::StatusId> statuses_in_phase(const sim::Rules& rules, sim::EntityId entity,
                                                 int phase) {
    if (!entity || phase < 1 || phase > std::ssize(rules.entities[entity.index()].phases)) {
        return {};
    }
    return rules.entities[entity.index()].phases[static_cast<std::size_t>(phase - 1)].statuses;
}

void add_statuses(const sim::Rules& rules, const std::vector<sim::Cue>& grants,
                  sim::Choreography& seen) {
    const auto add_badge = [&](const sim::Figure& bearer, sim::StatusId status) {
        if (status && bearer.presence == sim::Presence::fighting) {
            seen.badges.push_back({.bearer = bearer.id, .until = sim::forever, .status = status});
        }
    };
    for (const sim::Figure& figure : seen.figures) {
        for (const sim::StatusId status : statuses_in_phase(rules, figure.entity, figure.phase)) {
            add_badge(figure, status);
        }
        const sim::PlayerPanel* panel = figure.player ? find_panel(seen, figure.player) : nullptr;
        if (panel == nullptr) {
            continue;
        }
        const auto grant = std::ranges::find(grants, figure.id, &sim::Cue::source);
        if (const auto* own = grant != grants.end() ? grant->if_is<sim::cue::Reacted>() : nullptr) {
            add_badge(figure, granted_status(rules, *panel, own->reaction));
        }
    }
    for (sim::Cue& cue : seen.cues) {
        if (auto* began = std::get_if<sim::cue::PhaseBegan>(&cue.what)) {
            const auto statuses = statuses_in_phase(rules, cue.source_entity, began->phase);
            began->status = statuses.empty() ? sim::StatusId{} : statuses.front();
        }
    }
}

} // namespace

Completion statuses_of_format_1(SharedPack pack, const Layout& choreography) {
    return [pack = std::move(pack), layout = layout_of_grants(choreography)](
               std::string_view bytes, std::span<sim::Choreography> ticks) {
        TableReader reader(choreography_tables(), layout);
        for (sim::Choreography& seen : ticks) {
            sim::Choreography grants;
            reader.read(bytes, &grants);
            add_statuses(pack->rules, grants.cues, seen);
        }
    };
}

} // namespace riposte::game

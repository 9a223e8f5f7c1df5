#include "game/cli/command.h"
#include "game/content/load.h"
#include "sim/forecast.h"
#include "sim/narration/plain_words.h"
#include "sim/rules/holding.h"
#include "sim/rules/modifiers.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

struct SheetRow {
    std::string_view name;
    int value = 0;
    std::string_view unit;
};

std::array<SheetRow, 9> rows_of(const sim::Sheet& sheet) {
    return {{{"guard_reduction", sheet.guard_reduction, "%"},
             {"counter", sheet.counter, "%"},
             {"stabilize", sheet.stabilize, "%"},
             {"reposition", sheet.reposition, "%"},
             {"disengage", sheet.disengage, "%"},
             {"intercept", sheet.intercept, "%"},
             {"morale_mitigation", sheet.morale_mitigation, "%"},
             {"flee_threshold", sheet.flee_threshold, ""},
             {"attack_interval", sheet.attack_interval.value, " ticks"}}};
}

Json sheet_json(const sim::Sheet& sheet) {
    Json json;
    for (const SheetRow& row : rows_of(sheet)) {
        json[row.name] = row.value;
    }
    json["dominant_dimension"] = name_of(sheet.dominant_dimension);
    return json;
}

Json term_json(const sim::Term& term) {
    return {{"name", term.name}, {"value", term.value}};
}

Json contribution_json(const sim::Contribution& part) {
    return {{"name", part.name}, {"dimension", name_of(part.dimension)}, {"value", part.value}};
}

Json intent_json(const sim::IntentScore& intent) {
    const bool offered = intent.not_offered.empty();
    Json json{{"intent", name_of(intent.intent)}, {"score", intent.score}, {"offered", offered}};
    if (!offered) {
        json["not_offered"] = intent.not_offered;
    }
    json["contributions"] = json_list(intent.contributions, contribution_json);
    return json;
}

// Those that a fresh fighter of this kind has. A resource's own rules show under its name.
std::vector<sim::StatusLook> own_statuses(const Pack& pack, sim::EntityId entity) {
    sim::Fighter fighter{};
    fighter.entity = entity;
    fighter.weapon = pack.rules.entities[entity.index()].weapon;
    fighter.armor = pack.rules.entities[entity.index()].armor;
    sim::start_with_own_statuses(pack.rules, fighter, {});
    std::vector<sim::StatusLook> looks =
        mapped(sim::statuses_of(fighter), [&](const sim::HeldStatus& held) {
            return pack.stage.statuses[held.status.index()];
        });
    std::erase_if(looks, [](const sim::StatusLook& look) { return look.hidden; });
    return looks;
}

void print_own_statuses(const Pack& pack, sim::EntityId entity) {
    const std::vector<sim::StatusLook> statuses = own_statuses(pack, entity);
    if (!statuses.empty()) {
        print_line(fmt::format("\nStatuses of {}", pack.rules.entities[entity.index()].id));
    }
    for (const sim::StatusLook& status : statuses) {
        print_line(printable(fmt::format("  {}: {}", status.id, status.description)));
    }
}

Json blow_json(const sim::Forecast& blow) {
    return {{"hit", blow.hit.total},
            {"glance", blow.glance},
            {"crit", blow.crit},
            {"damage_min", blow.damage_min.total},
            {"damage_max", blow.damage_max.total},
            {"breakthrough", blow.breakthrough},
            {"hit_style", name_of(blow.hit_style)},
            {"hit_terms", json_list(blow.hit.terms, term_json)},
            {"damage_min_terms", json_list(blow.damage_min.terms, term_json)},
            {"damage_max_terms", json_list(blow.damage_max.terms, term_json)}};
}

Json odds_json(const sim::Odds& odds) {
    Json json = blow_json(odds.forecast);
    json.update(Json{{"later_steps", json_list(odds.later_steps, blow_json)},
                     {"attacker", sheet_json(odds.forecast.attacker)},
                     {"defender", sheet_json(odds.forecast.defender)},
                     {"chosen", name_of(odds.decision.chosen)},
                     {"intents", json_list(odds.decision.scores, intent_json)}});
    return json;
}

// People see the pack's names for the stats. JSON keeps the game's, which are the same in any pack.
template <class Parts> std::string parts_text(const Parts& parts, const sim::Stage& stage) {
    return joined(parts, ", ", [&](const auto& part) {
        return fmt::format("{} {:+}", sim::term_name(stage, part.name), part.value);
    });
}

void print_blow(const sim::Forecast& blow, const sim::Stage& stage) {
    const auto row = [](std::string_view name, const std::string& value, const std::string& why) {
        print_line(fmt::format("  {:<14}{:>7}   {}", name, value, why));
    };
    const auto percent = [](int chance) { return fmt::format("{}%", chance); };
    row("hit", percent(blow.hit.total), parts_text(blow.hit.terms, stage));
    row("glance", percent(blow.glance), "for part of the damage");
    row("critical", percent(blow.crit), "of the hits");
    row("least damage", std::to_string(blow.damage_min.total),
        parts_text(blow.damage_min.terms, stage));
    row("most damage", std::to_string(blow.damage_max.total),
        parts_text(blow.damage_max.terms, stage));
    row("breakthrough", percent(blow.breakthrough), "against a guard");
}

void print_steps(const Pack& pack, const sim::Odds& odds, sim::ManeuverId step) {
    for (std::size_t index = 0; index <= odds.later_steps.size(); ++index) {
        if (step) {
            const sim::Maneuver& row = pack.rules.maneuvers[step.index()];
            print_line(fmt::format("Step {}, answered by: {}", index + 1, name_of(row.answer)));
            step = row.next;
        }
        print_blow(index == 0 ? odds.forecast : odds.later_steps[index - 1], pack.stage);
    }
}

void print_sheets(const sim::Forecast& blow, std::string_view attacker, std::string_view defender) {
    const auto row = [](std::string_view name, std::string_view left, std::string_view right) {
        print_line(fmt::format("  {:<18} {:>12} {:>12}", name, left, right));
    };
    row("", attacker, defender);
    const auto left = rows_of(blow.attacker);
    const auto right = rows_of(blow.defender);
    for (std::size_t index = 0; index < left.size(); ++index) {
        row(left[index].name, fmt::format("{}{}", left[index].value, left[index].unit),
            fmt::format("{}{}", right[index].value, right[index].unit));
    }
    row("dominant_dimension", name_of(blow.attacker.dominant_dimension),
        name_of(blow.defender.dominant_dimension));
}

void print_intents(const sim::Decision& decision, const sim::Stage& stage) {
    for (const sim::IntentScore& intent : decision.scores) {
        const std::string why_not = intent.not_offered.empty()
                                        ? ""
                                        : fmt::format(" (not on offer: {})", intent.not_offered);
        print_line(fmt::format("{} {:<11}{:>4}   {}{}",
                               intent.intent == decision.chosen ? '>' : ' ', name_of(intent.intent),
                               intent.score, parts_text(intent.contributions, stage), why_not));
    }
}

ExitCode show_odds(const Arguments& arguments) {
    const SharedPack pack = load_pack(arguments.text("PACK"));
    const sim::EntityId attacker = entity_named(*pack, arguments.text("ATTACKER"));
    const sim::EntityId defender = entity_named(*pack, arguments.text("DEFENDER"));
    const sim::ManeuverId maneuver = arguments.has("--maneuver")
                                         ? maneuver_named(*pack, arguments.text("--maneuver"))
                                         : sim::ManeuverId{};
    const std::string maneuver_id = maneuver ? pack->stage.maneuvers[maneuver.index()].id : "";
    const sim::Odds odds = sim::odds_between(pack->rules, attacker, defender, maneuver);
    if (arguments.has("--json")) {
        Json json = odds_json(odds);
        json["maneuver"] = maneuver ? Json(maneuver_id) : Json();
        json["attacker"]["statuses"] = mapped(own_statuses(*pack, attacker), &sim::StatusLook::id);
        json["defender"]["statuses"] = mapped(own_statuses(*pack, defender), &sim::StatusLook::id);
        print_line(json_line(json));
        return ExitCode::done;
    }
    const std::string& attacker_id = pack->rules.entities[attacker.index()].id;
    const std::string& defender_id = pack->rules.entities[defender.index()].id;
    print_line(fmt::format("{} {} {}, in a {} style", attacker_id,
                           maneuver ? "uses " + maneuver_id + " on" : "swings at", defender_id,
                           name_of(odds.forecast.hit_style)));
    print_steps(*pack, odds, maneuver);
    print_line("");
    print_sheets(odds.forecast, attacker_id, defender_id);
    print_own_statuses(*pack, attacker);
    if (defender != attacker) {
        print_own_statuses(*pack, defender);
    }
    print_line(fmt::format("\nWhat {} wants to do", attacker_id));
    print_intents(odds.decision, pack->stage);
    return ExitCode::done;
}

} // namespace

Subcommand odds_command() {
    return {"odds",
            "Show one fighter's chances against another, and its intent scores",
            {pack_argument(), argument("ATTACKER", "An entity's id"),
             argument("DEFENDER", "An entity's id"),
             text_option("--maneuver", "ID", "This maneuver, step by step, in place of a swing"),
             json_option()},
            show_odds,
            "Both are fresh and adjacent, with their own statuses, no states and no terrain. "
            "Damage is that of a plain hit after armor."};
}

} // namespace riposte::game

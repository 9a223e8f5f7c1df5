// One fighter at a glance: bars, states with their timers, threat, and a dummy's action.
#include "sim/narration/glossary.h"
#include "sim/rules/rules.h"
#include "sim/state/world.h"
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

constexpr float value_start = 76;

void draw_bar(Context& context, std::string_view name, int amount, int most, ImU32 colour) {
    const Row row = context.pen.row();
    row.text(0, name, {.colour = tint::quiet, .room = value_start - 4});
    row.part(value_start, row.width - value_start - 62).band(3, 10).meter(amount, most, colour);
    row.text(row.width, fmt::format("{} / {}", amount, most), {.align = Align::right});
}

Row draw_fact(Context& context, std::string_view name, std::string_view value) {
    const Row row = context.pen.row();
    row.text(0, name, quiet_ink);
    row.text(value_start, value);
    return row;
}

void draw_bars(Context& context, const sim::Figure& figure, const sim::Fighter* fighter) {
    draw_bar(context, "health", figure.hp, figure.max_hp,
             figure.side == sim::Side::party ? tint::party : tint::foe);
    draw_bar(context, "morale", figure.morale, 100, tint::violet);
    if (fighter == nullptr) {
        return;
    }
    const sim::Rules& rules = *context.view.rules;
    draw_bar(context, "stamina", sim::stamina_points(*fighter), rules.tuning.stamina_max,
             tint::gold);
    const std::vector<sim::ResourceId>& held = rules.entities[fighter->entity.index()].resources;
    for (std::size_t slot = 0; slot < held.size(); ++slot) {
        const sim::ResourceLook& look = context.stage.resources[held[slot].index()];
        draw_bar(context, look.name, fighter->resources.at(slot), look.max,
                 IM_COL32(look.colour.red, look.colour.green, look.colour.blue, 255));
    }
    const auto& names = context.stage.stat_names;
    draw_fact(context, "stats",
              fmt::format("{} {}, {} {}, {} {}", names[0], fighter->stats.attack, names[1],
                          fighter->stats.precision, names[2], fighter->stats.resolve));
}

std::string doing_text(const Context& context, const sim::Figure& figure) {
    if (figure.presence != sim::Presence::fighting) {
        return words_of(figure.presence);
    }
    std::string words = words_of(figure.activity);
    if (figure.maneuver) {
        words += " of " + maneuver_name(context, figure.maneuver);
    }
    if (figure.activity_length > sim::Ticks{0}) {
        words += fmt::format(", {} of {} ticks", figure.activity_elapsed.value,
                             figure.activity_length.value);
    }
    if (figure.buffered != sim::Action::none) {
        words += fmt::format("; {} is buffered", words_of(figure.buffered));
    }
    return words;
}

void draw_states(Context& context, const sim::Figure& figure, const sim::Fighter* fighter) {
    if (!figure.states.any()) {
        draw_fact(context, "states", "none");
    }
    for (const sim::State state : members_of(figure.states)) {
        const Row row = draw_fact(context, "state", "");
        row.icon(value_start - 1, state_icon(state), 16);
        const float x = row.text(value_start + 18, sim::label_of(state), bold_ink);
        if (fighter != nullptr) {
            const sim::Ticks until = fighter->timers.state_until.at(sim::index_of(state));
            if (until > context.now.tick && until < sim::forever) {
                row.text(x, fmt::format("{} ticks left", (until - context.now.tick).value),
                         quiet_ink);
            }
            row.tip(sim::explain(state, context.view.rules->tuning));
        }
    }
    const std::string engagement =
        joined(members_of(figure.engagement), ", ", [](auto kind) { return sim::label_of(kind); });
    draw_fact(context, "engagement", engagement.empty() ? "none" : engagement);
}

void draw_timers(Context& context, const sim::Fighter& fighter) {
    std::string running;
    const auto list = [&](std::string_view name, sim::Ticks until) {
        if (until > context.now.tick && until < sim::forever) {
            running += fmt::format("{}{} {}", running.empty() ? "" : ", ", name,
                                   (until - context.now.tick).value);
        }
    };
    sim::for_each_field(fighter.timers, [&](std::string_view name, const auto& field) {
        if constexpr (std::is_same_v<decltype(field), const sim::Ticks&>) {
            list(spaced(name.substr(0, name.rfind('_'))), field);
        }
    });
    for (std::size_t slot = 0; slot < sim::maneuver_slots; ++slot) {
        list(maneuver_name(context, fighter.maneuvers[slot]), fighter.timers.maneuver_at[slot]);
    }
    if (!sim::is_played(fighter)) {
        list("next decision", fighter.mind.think_at);
    }
    draw_fact(context, "ticks left", running.empty() ? "none" : running).tip(running);
}

void draw_threat(Context& context, const sim::Fighter& fighter) {
    std::string held;
    for (const sim::Grudge& grudge : fighter.mind.grudges) {
        if (grudge.against && grudge.threat > 0) {
            held += fmt::format("{}{}: {}", held.empty() ? "" : ",  ",
                                tag_of(context, grudge.against), grudge.threat);
        }
    }
    draw_fact(context, "threat", held.empty() ? "none" : held).tip(held);
}

void draw_dummy_choice(Context& context, const sim::Fighter& fighter) {
    // After the first, these follow the order of sim::Action.
    static const std::array<std::string, 6> options{"its own AI", "stand still", "attack",
                                                    "guard",      "brace",       "reposition"};
    const std::size_t current = fighter.mind.is_puppet ? 1 + sim::index_of(fighter.mind.puppet) : 0;
    context.pen.gap(2);
    const Row row = context.pen.row(20);
    row.text(0, "dummy", quiet_ink);
    const std::optional<std::size_t> picked =
        row.part(value_start, 130)
            .choice("dummy",
                    current < options.size() ? options[current] : words_of(fighter.mind.puppet),
                    options);
    if (picked) {
        const auto action = static_cast<sim::Action>(std::max<std::size_t>(*picked, 1) - 1);
        const sim::command::Puppet puppet{
            .target = fighter.id, .action = action, .on = *picked != 0};
        context.requests.commands.push_back({sim::PlayerId{0}, puppet});
    }
}

} // namespace

void draw_fighter(Context& context) {
    const sim::Figure* const figure = sim::find_figure(context.now, context.picks.fighter);
    if (figure == nullptr) {
        context.pen.paragraph("The selected fighter is not in the fight on this tick.");
        return;
    }
    const sim::Fighter* const fighter = fighter_of(context, figure->id);
    const Row title = context.pen.row(18);
    const float x = title.text(0, tag_of(context, figure->id), bold_ink);
    title.text(
        x + 2,
        fmt::format("{}, at {}", words_of(figure->participation), place_text(figure->position)),
        quiet_ink);
    draw_bars(context, *figure, fighter);
    context.pen.rule();
    draw_fact(context, "doing", doing_text(context, *figure));
    draw_fact(context, "target", tag_of(context, figure->target));
    draw_states(context, *figure, fighter);
    if (fighter == nullptr) {
        return;
    }
    draw_fact(context, "ground", words_of(fighter->terrain));
    draw_timers(context, *fighter);
    draw_threat(context, *fighter);
    if (can_edit(context) && !fighter->player) {
        draw_dummy_choice(context, *fighter);
    }
}

} // namespace riposte::ui::inspector

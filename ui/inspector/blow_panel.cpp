// "Why this hit": every term and roll of one blow, from the swing to the armor.
#include "sim/rules/rules.h"
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

constexpr float term_height = 14;
constexpr float number_end = 156;
constexpr float waterfall_start = 164;

using Blows = std::deque<sim::BlowRecord>;

// The selected fighter's nearest blow, from `index` on or back. Before the first, an index wraps.
std::optional<std::size_t> nearest_blow(const Context& context, std::size_t index, bool back) {
    for (const Blows& blows = context.history.blows(); index < blows.size();
         back ? --index : ++index) {
        if (blows[index].source == context.picks.fighter ||
            blows[index].target == context.picks.fighter) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> blow_on_show(const Context& context) {
    const Blows& blows = context.history.blows();
    if (const std::optional<PickedBlow>& picked = context.picks.blow) {
        for (std::size_t index = count_through(blows, picked->tick - sim::Ticks{1});
             index < blows.size() && blows[index].tick == picked->tick; ++index) {
            if (blows[index].blow == picked->blow && blows[index].target == picked->target) {
                return index;
            }
        }
    }
    return nearest_blow(context, count_through(blows, context.now.tick) - 1, true);
}

int total_of(const sim::Terms& terms) {
    int total = 0;
    for (const sim::Term& term : terms) {
        total += term.value;
    }
    return total;
}

Row bar_between(const Row& row, int from, int to, int most) {
    const float per_point = (row.width - waterfall_start - 2) / real(most);
    const float left = real(std::max(0, std::min(from, to))) * per_point;
    const float right = real(std::max({0, from, to})) * per_point;
    return row.part(waterfall_start + left, std::max(right - left, 1.0F)).band(2, row.height - 4);
}

// Each bar starts where the one above it ends. Returns the amount that fills the width.
int draw_waterfall(Context& context, const sim::Terms& terms, int at_least) {
    int most = at_least;
    int sum = 0;
    for (const sim::Term& term : terms) {
        most = std::max(most, sum += term.value);
    }
    sum = 0;
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const sim::Term& term = terms[index];
        const Row row = context.pen.striped_row(index, term_height);
        const ImU32 colour = index == 0 ? tint::blue : colour_of_change(term.value);
        const sim::StatusId status = status_behind(context, term.name);
        row.text(2, words_of_term(context, term.name),
                 {.colour = status ? tint::violet : tint::text, .room = number_end - 28});
        if (status && row.under_pointer()) {
            row.tip(look_of(context, status).description + "\n" + place_of_status(context, status));
        }
        row.text(number_end, index == 0 ? std::to_string(term.value) : signed_text(term.value),
                 {.colour = index == 0 ? tint::text : colour, .align = Align::right});
        bar_between(row, sum, sum + term.value, most).fill(colour);
        sum += term.value;
    }
    return most;
}

Row draw_total(Context& context, std::string_view name, std::string_view value) {
    const Row row = context.pen.row(18);
    row.text(2, name, bold_ink);
    row.text(number_end, value, {tint::amber, Face::bold, Align::right});
    return row;
}

std::string roll_text(const Context& context, const sim::RollRecord& roll) {
    return fmt::format("{} {}", context.now.metered ? "meter" : "rolled", roll.rolled);
}

void draw_roll_mark(Context& context, const Row& row, const sim::RollRecord& roll, int most) {
    const Row mark = bar_between(row, roll.rolled, roll.rolled, most);
    mark.part(-1, 2).band(-2, row.height).fill(tint::text);
    // The words stay on the lit part of the bar, on whichever side of the mark has room.
    const Row lit = bar_between(row, 0, std::min(roll.chance, roll.rolled), most);
    if (lit.width >= 52) {
        lit.text(lit.width - 4, roll_text(context, roll), {tint::ink, Face::bold, Align::right});
    } else {
        mark.text(5, roll_text(context, roll),
                  {.colour = roll.chance > roll.rolled + 26 ? tint::ink : tint::text,
                   .face = Face::bold,
                   .room = 60});
    }
}

// The band just over the chance. Its width is known only for a die rolled under the present rules.
void draw_glance(Context& context, const sim::BlowRecord& blow, const Row& bar, int most) {
    const bool known = context.view.rules != nullptr && blow.tick > context.view.first_tick &&
                       !context.now.metered;
    const int chance = total_of(blow.chance);
    const int end = std::min(100, chance + (known ? context.view.rules->tuning.glance_margin : 0));
    if (end > chance) {
        bar_between(bar, chance, end, most).fill(dimmed(tint::amber, 0.45F));
    }
    const bool missed = std::ranges::any_of(blow.rolls, [](const sim::RollRecord& roll) {
        return roll.kind == sim::RollKind::hit && !roll.passed;
    });
    if (missed && (end > chance || blow.result == "glance")) {
        const Row row = context.pen.row(term_height);
        row.text(2, "glance", quiet_ink);
        row.text(number_end, known ? fmt::format("{}%", end - chance) : "",
                 {.align = Align::right});
        row.text(waterfall_start,
                 context.now.metered ? "an unfilled meter glances" : "a near miss glances",
                 quiet_ink);
    }
}

void draw_chance(Context& context, const sim::BlowRecord& blow) {
    if (blow.chance.empty()) {
        draw_total(context, "hit chance", "no roll")
            .text(waterfall_start, blow.source ? "it could not miss" : "a hazard cannot miss",
                  quiet_ink);
        return;
    }
    const int most = draw_waterfall(context, blow.chance, 100);
    const int chance = total_of(blow.chance);
    const Row row = draw_total(context, "hit chance", fmt::format("{}%", chance));
    bar_between(row, 0, 100, most).fill(tint::well);
    bar_between(row, 0, chance, most).fill(tint::amber);
    draw_glance(context, blow, row, most);
    for (const sim::RollRecord& roll : blow.rolls) {
        if (roll.kind == sim::RollKind::hit && !context.now.metered) {
            draw_roll_mark(context, row, roll, most);
        }
    }
}

void draw_rolls(Context& context, const sim::BlowRecord& blow) {
    for (const sim::RollRecord& roll : blow.rolls) {
        if (roll.kind == sim::RollKind::hit && !context.now.metered && !blow.chance.empty()) {
            continue;
        }
        const Row row = context.pen.row(term_height);
        row.text(2, fmt::format("{} (#{})", words_of(roll.kind), roll.roller.number()), quiet_ink);
        row.text(number_end, fmt::format("{}%", roll.chance), {.align = Align::right});
        const float x = row.text(waterfall_start, roll_text(context, roll) + ":");
        row.text(x - 2, roll.passed ? "yes" : "no", {roll.passed ? tint::good : tint::quiet});
    }
}

void draw_blow_buttons(Context& context, const Row& row, std::optional<std::size_t> shown) {
    const auto offer = [&](float x, std::string_view name, std::string_view label,
                           std::optional<std::size_t> index) {
        if (row.part(x, 20).button(name, label, enabled_if(index.has_value()))) {
            const sim::BlowRecord& blow = context.history.blows()[*index];
            context.picks.blow = {blow.tick, blow.blow, blow.target};
            go_to(context, blow.tick);
        }
    };
    offer(row.width - 42, "previous blow", "←", nearest_blow(context, shown.value_or(0) - 1, true));
    offer(row.width - 20, "next blow", "→", nearest_blow(context, shown ? *shown + 1 : 0, false));
}

void draw_blow_title(Context& context, const Row& row, const sim::BlowRecord& blow) {
    const bool lands = !blow.damage.empty();
    std::string result(blow.result);
    result += lands ? fmt::format(" for {}", total_of(blow.damage)) : "";
    const float end = row.text(row.width - 48, result,
                               {lands ? tint::good : tint::amber, Face::bold, Align::right});
    const float x = row.text(0, fmt::format("t={}", blow.tick.value), quiet_ink);
    const std::string source =
        blow.source ? tag_of(context, blow.source, blow.source_entity) : "hazard";
    row.text(x, fmt::format("{} → {}", source, tag_of(context, blow.target, blow.target_entity)),
             {.face = Face::bold, .room = end - x});
}

} // namespace

void draw_blow(Context& context) {
    const std::optional<std::size_t> shown = blow_on_show(context);
    const Row title = context.pen.row(18);
    draw_blow_buttons(context, title, shown);
    if (!shown) {
        title.text(0, tag_of(context, context.picks.fighter),
                   {.face = Face::bold, .room = title.width - 48});
        context.pen.paragraph(context.view.world == nullptr
                                  ? "A blow's terms need a replay that can be re-simulated."
                                  : "No blow of its own is on record by this tick. Click any hit "
                                    "in the event log to see its terms.");
        return;
    }
    const sim::BlowRecord& blow = context.history.blows()[*shown];
    draw_blow_title(context, title, blow);
    context.pen.scrolling("terms", context.pen.height_left(), [&] {
        draw_chance(context, blow);
        draw_rolls(context, blow);
        if (!blow.damage.empty()) {
            context.pen.rule();
            const int most = draw_waterfall(context, blow.damage, 1);
            const int damage = total_of(blow.damage);
            bar_between(draw_total(context, "damage", std::to_string(damage)), 0, damage, most)
                .fill(tint::amber);
        }
    });
}

} // namespace riposte::ui::inspector

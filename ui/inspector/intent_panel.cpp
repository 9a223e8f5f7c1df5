// The eight scores of one decision, as stacked named parts.
#include "sim/rules/rules.h"
#include "ui/inspector/panels.h"

#include <numeric>

namespace riposte::ui::inspector {
namespace {

constexpr float score_row_height = 20;
constexpr float bars_start = 76;
constexpr float sum_width = 34;
constexpr ImU32 base_colour = colour_of(0x8f98ad);

struct Ruler {
    float zero = 0;
    float per_point = 1;
};

Ruler ruler_for(const sim::Decision& decision, float width) {
    int most_for = 1;
    int most_against = 0;
    for (const sim::IntentScore& score : decision.scores) {
        int gains = 0;
        int losses = 0;
        for (const sim::Contribution& part : score.contributions) {
            (part.value > 0 ? gains : losses) += std::abs(part.value);
        }
        if (score.not_offered.empty()) {
            most_for = std::max(most_for, gains);
            most_against = std::max(most_against, losses);
        }
    }
    // The floor leaves room for the column's heading. The ceiling keeps one veto, such as having no
    // way out, from squeezing every other bar; its row is squeezed instead, and keeps its values.
    const float against =
        real(std::clamp(most_against, (most_for + 3) / 4, (most_for * 2 + 2) / 3));
    const float per_point = (width - bars_start - sum_width) / (real(most_for) + against);
    return {bars_start + against * per_point, per_point};
}

ImU32 colour_of_part(const sim::IntentScore& score, std::size_t index) {
    return index == 0 ? base_colour : colour_of(score.contributions[index].dimension);
}

void draw_block(const Context& context, const Row& block, const sim::Contribution& part,
                ImU32 colour) {
    block.fill(part.value < 0 ? dimmed(colour, 0.5F) : colour);
    const Ink ink{.colour = part.value < 0 ? tint::text : tint::ink, .face = Face::small};
    const std::string name = words_of_term(context, part.name);
    const std::string value = signed_text(part.value);
    const Pen& pen = *block.pen;
    if (block.width >= pen.measure(name, Face::small) + 2 || block.width >= 34) {
        block.band(0, 9).centred(name, ink);
        block.band(9, 9).centred(value, ink);
    } else if (block.width >= pen.measure(value, Face::small)) {
        block.centred(value, ink);
    }
    block.tip(fmt::format("{} {} ({})", value, name, words_of(part.dimension)));
}

void draw_stack(const Context& context, const Row& row, const sim::IntentScore& score,
                Ruler ruler) {
    float against = 0;
    for (const sim::Contribution& part : score.contributions) {
        against += real(std::max(0, -part.value)) * ruler.per_point;
    }
    const float squeeze = std::min(1.0F, (ruler.zero - bars_start) / std::max(against, 1.0F));
    float right = ruler.zero + 1;
    float left = ruler.zero;
    for (std::size_t index = 0; index < score.contributions.size(); ++index) {
        const sim::Contribution& part = score.contributions[index];
        float width = real(std::abs(part.value)) * ruler.per_point;
        if (part.value == 0) {
            continue;
        }
        width *= part.value < 0 ? squeeze : 1;
        const float x = part.value > 0 ? right : left - width;
        draw_block(context, row.part(x, std::max(width - 1, 1.0F)).band(1, row.height - 2), part,
                   colour_of_part(score, index));
        (part.value > 0 ? right : left) += part.value > 0 ? width : -width;
    }
}

void draw_score(Context& context, const sim::IntentScore& score, sim::Intent chosen, Ruler ruler) {
    const std::string name = words_of(score.intent);
    const Row row = context.pen.list_row("intent " + name, Lit::no, score_row_height);
    const bool wins = score.intent == chosen;
    const bool offered = score.not_offered.empty();
    if (row.clicked) {
        context.picks.intent = score.intent;
    }
    if (wins || context.picks.intent == score.intent) {
        row.fill(dimmed(wins ? tint::gold : tint::accent, 0.16F));
        row.outline(wins ? tint::gold : tint::accent);
    }
    Ink ink = wins ? Ink{tint::gold, Face::bold} : Ink{offered ? tint::text : tint::quiet};
    if (wins) {
        ImGui::GetWindowDrawList()->AddTriangleFilled(row.at(4, 6), row.at(10, 10), row.at(4, 14),
                                                      tint::gold);
    }
    row.text(13, name, ink);
    ink.align = Align::right;
    row.text(row.width - 4, std::to_string(score.score), ink);
    if (offered) {
        draw_stack(context, row, score, ruler);
        row.part(ruler.zero, 1).fill(tint::text);
    } else {
        const Row reason = row.part(bars_start + 2, row.width - bars_start - sum_width + 6);
        reason.text(0, fmt::format("not on offer: {}", score.not_offered), quiet_ink);
        reason.tip(score.not_offered);
    }
}

// A tie goes to the intent that is listed first.
std::string margin_between(const sim::IntentScore& winner, const sim::IntentScore& loser) {
    return winner.score == loser.score ? "a tie, by order,"
                                       : fmt::format("by {}", winner.score - loser.score);
}

void draw_verdict(Context& context, const sim::Decision& decision, const sim::IntentScore& listed) {
    const sim::IntentScore& winner = decision.scores[sim::index_of(decision.chosen)];
    const sim::IntentScore* rival = nullptr;
    for (const sim::IntentScore& score : decision.scores) {
        if (&score != &winner && score.not_offered.empty() &&
            (rival == nullptr || score.score > rival->score)) {
            rival = &score;
        }
    }
    const Row row = context.pen.row(19);
    const std::string name = words_of(listed.intent);
    float x = 0;
    if (&listed == &winner) {
        x = row.text(0, name + " wins", {tint::gold, Face::bold}) - 3;
        x = row.text(x, rival == nullptr
                            ? "as the only offer"
                            : margin_between(winner, *rival) + " over " + words_of(rival->intent));
    } else if (listed.not_offered.empty()) {
        x = row.text(0, name + " loses", {tint::accent, Face::bold}) - 3;
        x = row.text(x, margin_between(winner, listed) + " to " + words_of(winner.intent));
    } else {
        x = row.text(0, name, {tint::accent, Face::bold}) - 3;
        x = row.text(x, fmt::format("is not on offer: {}", listed.not_offered));
    }
    if (listed.target) {
        x = row.text(x, "→ " + tag_of(context, listed.target), quiet_ink);
    }
    row.text(x, maneuver_name(context, listed.maneuver), {.colour = tint::violet});
}

// The table of the pack that a part comes from.
struct Source {
    std::string table;
    std::string id;
    std::string entity_key; // through which the fighter takes it on
};

std::optional<Source> source_of(const Context& context, const sim::Contribution& part,
                                sim::EntityId entity) {
    const sim::Rules* const rules = context.view.rules;
    if (rules != nullptr && part.bias.index() < rules->biases.size()) {
        const std::string& bias = rules->biases[part.bias.index()].id;
        return Source{"biases", bias, "tags." + bias};
    }
    if (part.dimension == sim::Dimension::bias && part.name == "role") {
        return Source{"roles", std::string(sim::name_of(look_of(context, entity).role)), "role"};
    }
    return std::nullopt;
}

// Where the pack sets the shift; for a built-in one, where it gives it to the fighter.
std::string origin_of(const Context& context, const Source& source, sim::EntityId entity,
                      sim::Intent intent) {
    const std::string path =
        fmt::format("{}.{}.intents.{}", source.table, source.id, sim::name_of(intent));
    if (std::ranges::count(context.view.tuned_paths, path) > 0) {
        return "tuned";
    }
    if (!context.view.place_of) {
        return {};
    }
    std::string place = context.view.place_of(path);
    if (!place.empty()) {
        return place;
    }
    place = context.view.place_of(
        fmt::format("entities.{}.{}", look_of(context, entity).id, source.entity_key));
    return place.empty() ? "built in" : "built in, from " + place;
}

void draw_part(Context& context, const sim::Decision& decision, const sim::IntentScore& score,
               std::size_t index) {
    const sim::Contribution& part = score.contributions[index];
    const Row row = context.pen.row(14);
    const ImU32 colour = index == 0 ? tint::quiet : colour_of_part(score, index);
    row.text(26, signed_text(part.value), {.colour = colour, .align = Align::right, .room = 40});
    row.text(32, index == 0 ? "" : words_of(part.dimension), {.colour = colour});
    const float x = row.text(110, words_of_term(context, part.name));
    const std::optional<Source> source = source_of(context, part, decision.entity);
    if (!source) {
        if (const sim::StatusId status = status_behind(context, part.name)) {
            row.text(row.width, place_of_status(context, status),
                     {.colour = tint::accent, .align = Align::right, .room = row.width - x});
        }
        return;
    }
    const std::string origin = origin_of(context, *source, decision.entity, score.intent);
    const Row link = row.part(x, row.width - x).control("bias " + source->id);
    link.text(link.width, origin,
              {.colour = link.hovered ? tint::text : tint::accent, .align = Align::right});
    link.tip(origin + "\nClick to tune it.");
    if (link.clicked) {
        context.picks.tune.subject = source->table + "." + source->id;
        context.picks.tune.filter.clear();
        context.picks.tab_wanted = "Tune";
    }
}

void draw_parts(Context& context, const sim::Decision& decision, const sim::IntentScore& score) {
    std::vector<std::size_t> order(score.contributions.size());
    std::iota(order.begin(), order.end(), 0);
    // What a designer can change comes first, then what weighs most; the base closes the sum.
    const auto weight = [&](std::size_t index) {
        const sim::Contribution& part = score.contributions[index];
        return std::tuple(index != 0, part.dimension == sim::Dimension::bias, std::abs(part.value));
    };
    std::ranges::stable_sort(order, std::greater{}, weight);
    for (const std::size_t index : order) {
        draw_part(context, decision, score, index);
    }
}

} // namespace

void draw_intents(Context& context) {
    draw_decision_header(context);
    const Choice* const choice = choice_on_show(context);
    if (choice == nullptr) {
        context.pen.paragraph(why_no_decision(context));
        return;
    }
    const sim::Decision decision = context.history.decision(*choice);
    const Row heading = context.pen.row(15);
    const Ruler ruler = ruler_for(decision, heading.width);
    const Ink right{.colour = tint::quiet, .align = Align::right};
    heading.fill(tint::well);
    heading.text(13, "intent", quiet_ink);
    heading.text(ruler.zero - 4, "against", right);
    heading.text(ruler.zero + 5, "for", quiet_ink);
    heading.text(heading.width - 4, "sum", right);
    for (const sim::IntentScore& score : decision.scores) {
        draw_score(context, score, decision.chosen, ruler);
    }
    const sim::IntentScore& listed =
        decision.scores[sim::index_of(context.picks.intent.value_or(decision.chosen))];
    draw_verdict(context, decision, listed);
    context.pen.scrolling("parts", context.pen.height_left(),
                          [&] { draw_parts(context, decision, listed); });
}

} // namespace riposte::ui::inspector

// The feedback contract beside what the view has really done.
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

struct Column {
    std::string_view title;
    float share; // where it starts, across the panel
};
enum ColumnIndex : std::uint8_t {
    event_at,
    senses_at,
    stop_at,
    shake_at,
    sound_at,
    seen_at,
    check_at
};
constexpr std::array<Column, 7> contract_columns{{{"event", 0.005F},
                                                  {"senses", 0.15F},
                                                  {"hit-stop", 0.33F},
                                                  {"shake", 0.42F},
                                                  {"sound", 0.50F},
                                                  {"seen", 0.65F},
                                                  {"check", 0.72F}}};

// The first plain cue that falls under a row of the contract.
sim::Cue sample_cue(sim::Impact impact, sim::Cue cue, sim::HitStyle style) {
    constexpr int sample_amount = 7;
    using Marks = sim::Flags<sim::Mark>;
    // Shake, rumble and words are kept for cues that involve a player, so the sample always does.
    const bool dealt = impact == sim::Impact::hit || impact == sim::Impact::critical ||
                       impact == sim::Impact::glance || impact == sim::Impact::strike_brace ||
                       impact == sim::Impact::finisher || impact == sim::Impact::slam ||
                       impact == sim::Impact::broken;
    cue.source_player = dealt ? sim::PlayerId{0} : sim::PlayerId{};
    cue.target_player = dealt ? sim::PlayerId{} : sim::PlayerId{0};
    std::vector<sim::cue::Any> kinds;
    for (const Marks marks :
         {Marks{}, Marks::of(sim::Mark::critical), Marks::of(sim::Mark::glance),
          Marks::of(sim::Mark::guarded), Marks::of(sim::Mark::guarded, sim::Mark::riposte),
          Marks::of(sim::Mark::strike_brace), Marks::of(sim::Mark::finisher),
          Marks::of(sim::Mark::hazard, sim::Mark::slam)}) {
        kinds.emplace_back(sim::cue::Hit{.damage = sample_amount, .style = style, .marks = marks});
    }
    kinds.emplace_back(sim::cue::Healed{sample_amount});
    kinds.emplace_back(sim::cue::PhaseBegan{1});
    kinds.insert(kinds.end(), sim::blanks<sim::cue::Any>.begin(), sim::blanks<sim::cue::Any>.end());
    for (const sim::cue::Any& what : kinds) {
        cue.what = what;
        if (sim::impact_of(cue) == impact) {
            break;
        }
    }
    return cue;
}

// A preview plays on the selected fighter, as if that fighter's target had caused it.
void request_preview(Context& context, sim::Impact impact) {
    if (context.now.figures.empty()) {
        return;
    }
    const sim::Figure* target = sim::find_figure(context.now, context.picks.fighter);
    target = target != nullptr ? target : &context.now.figures.front();
    const sim::Figure* source = sim::find_figure(context.now, target->target);
    source = source != nullptr ? source : target;
    context.requests.preview =
        sample_cue(impact,
                   {.tick = context.now.tick,
                    .source = source->id,
                    .target = target->id,
                    .position = target->position,
                    .direction = sim::heading_to(source->position, target->position),

                    .source_entity = source->entity,
                    .target_entity = target->entity,
                    .room = target->room,
                    .source_side = source->side,
                    .target_side = target->side},
                   source->hit_style);
}

Row cell_of(const Row& row, ColumnIndex column) {
    const float start = contract_columns[column].share * row.width;
    const float end =
        column == check_at ? row.width - 62 : contract_columns[column + 1U].share * row.width;
    return row.part(start, end - start - 4);
}

void draw_senses(const Row& cell, const Tally& tally) {
    const CueFeedback& shown = tally.shown;
    float x = 0;
    for (const auto& [name, fired] :
         {std::pair{"sight", shown.fired.sight}, std::pair{"sound", shown.sound},
          std::pair{"touch", was_felt(shown.fired)}}) {
        x = cell.text(x, name, {fired ? tint::text : tint::faint});
    }
}

void draw_contract_row(Context& context, sim::Impact impact) {
    const std::size_t index = sim::index_of(impact);
    const Tally& tally = context.tallies[index];
    const sim::Feedback& promised = context.stage.feedback[index];
    const Row row = context.pen.striped_row(index, 15);
    if (tally.failed > 0) {
        row.fill(dimmed(tint::bad, 0.22F));
    }
    cell_of(row, event_at).text(0, sim::name_of(impact));
    draw_senses(cell_of(row, senses_at), tally);
    cell_of(row, stop_at).text(0, fmt::format("{} t", promised.hit_stop.value));
    cell_of(row, shake_at).text(0, fmt::format("{} px", promised.shake_pixels));
    cell_of(row, sound_at).text(0, promised.sound.empty() ? "none" : promised.sound);
    cell_of(row, seen_at).text(0, std::to_string(tally.seen));
    const Row check = cell_of(row, check_at);
    if (tally.failed > 0) {
        check.text(0, fmt::format("FAIL ×{}: {}", tally.failed, breach_in(tally.shown)),
                   {tint::bad, Face::bold});
    } else {
        check.text(0, tally.seen > 0 ? "PASS" : "not seen yet",
                   tally.seen > 0 ? Ink{tint::good, Face::bold} : quiet_ink);
    }
    if (row.part(row.width - 58, 56)
            .button(fmt::format("preview {}", sim::name_of(impact)), "preview", Lit::no)) {
        request_preview(context, impact);
    }
}

} // namespace

void draw_contract_totals(Context& context, const Row& row) {
    int passing = 0;
    int failing = 0;
    for (const Tally& tally : context.tallies) {
        (tally.failed > 0 ? failing : passing) += tally.seen > 0 ? 1 : 0;
    }
    const float x = row.text(row.width - 10, fmt::format("{} fail", failing),
                             {failing > 0 ? tint::bad : tint::quiet, Face::bold, Align::right});
    row.text(x - 4, fmt::format("{} pass", passing), {tint::good, Face::bold, Align::right});
}

void draw_contract(Context& context) {
    const Row whole = context.pen.row(15);
    whole.fill(tint::well);
    const Row heading = whole.part(0, whole.width - 8); // the rows below have a scroll bar
    for (const Column& column : contract_columns) {
        heading.text(column.share * heading.width, column.title, quiet_ink);
    }
    context.pen.scrolling("rows", context.pen.height_left(), [&] {
        for (const sim::Impact impact : sim::values_of<sim::Impact>) {
            draw_contract_row(context, impact);
        }
    });
}

} // namespace riposte::ui::inspector

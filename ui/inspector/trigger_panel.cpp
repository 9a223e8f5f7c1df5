// Every trigger that an event woke: what woke it, whether it fired, and where the pack writes it.
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

constexpr float trigger_row_height = 15;

std::string event_text(const Context& context, const sim::TriggerRecord& record) {
    std::string words = fmt::format("{} {}", tag_of(context, record.bearer, record.bearer_entity),
                                    words_of(record.event));
    if (record.amount != 0) {
        words += fmt::format(" {}", record.amount);
    }
    if (record.other) {
        words += fmt::format(" ({})", tag_of(context, record.other, record.other_entity));
    }
    if (record.caused_by) {
        words += fmt::format(", by {} at depth {}", look_of(context, record.caused_by).name,
                             record.depth);
    }
    return words;
}

void draw_trigger_row(Context& context, std::size_t index) {
    const sim::TriggerRecord& record = context.history.triggers()[index];
    const Row row = context.pen.list_row(
        fmt::format("trigger {}", index),
        lit_if(context.view.paused && record.tick == context.now.tick), trigger_row_height);
    const float light = record.tick > context.now.tick ? 0.6F : 1;
    const bool fired = record.held_back.empty();
    const std::string result = fired ? "fired" : fmt::format("held back: {}", record.held_back);
    const std::string event = event_text(context, record);
    row.text(36, std::to_string(record.tick.value), {.colour = tint::quiet, .align = Align::right});
    row.text(44, look_of(context, record.status).name,
             {.colour = dimmed(tint::violet, light), .room = 94});
    float end = row.text(row.width - 2, place_of_trigger(context, record.status, record.trigger),
                         {.colour = dimmed(tint::accent, light), .align = Align::right});
    end = row.text(
        end, result,
        {.colour = dimmed(fired ? tint::good : tint::amber, light), .align = Align::right});
    row.text(142, event, {.colour = dimmed(tint::text, light), .room = end - 142});
    if (row.hovered) {
        row.tip(fmt::format("{}: {}.\n{} {}", event, result, sim::row_of(record.event).meaning,
                            why_out_of_reach(context, record.tick)));
    }
    if (row.clicked) {
        go_to(context, record.tick);
        select_fighter(context, record.bearer);
        context.picks.tab_wanted = "Statuses";
    }
}

// Their places in History::triggers.
std::vector<std::size_t> triggers_listed(const Context& context) {
    const TriggerFilter& filter = context.picks.triggers;
    std::vector<bool> named;
    named.reserve(context.stage.statuses.size());
    for (const sim::StatusLook& look : context.stage.statuses) {
        named.push_back(mentions(look.name, filter.words) || mentions(look.id, filter.words));
    }
    std::vector<std::size_t> listed;
    std::size_t index = 0;
    for (const sim::TriggerRecord& record : context.history.triggers()) {
        const bool involved =
            record.bearer == context.picks.fighter || record.other == context.picks.fighter;
        if (record.status.index() < named.size() && named[record.status.index()] &&
            (involved || !filter.selected_only) && (filter.held_back || record.held_back.empty())) {
            listed.push_back(index);
        }
        ++index;
    }
    return listed;
}

} // namespace

void draw_triggers(Context& context) {
    if (context.view.world == nullptr) {
        context.pen.paragraph("Triggers need a replay that can be re-simulated.");
        return;
    }
    TriggerFilter& filter = context.picks.triggers;
    const Row bar = context.pen.row(18);
    bar.part(0, 220).field("trigger filter", "filter by status…", filter.words);
    bar.part(228, 120).checkbox("selected fighter", filter.selected_only);
    bar.part(352, 150).checkbox("those held back", filter.held_back);
    const std::vector<std::size_t> listed = triggers_listed(context);
    bar.text(
        bar.width - 2, fmt::format("{} of {}", listed.size(), context.history.triggers().size()),
        {.colour = tint::quiet, .align = Align::right, .room = std::max(bar.width - 506, 1.0F)});
    context.pen.scrolling("triggers", context.pen.height_left(), [&] {
        follow_the_tick(context, listed,
                        count_through(context.history.triggers(), context.now.tick),
                        trigger_row_height, filter.scrolled_to);
        context.pen.rows(listed.size(), trigger_row_height,
                         [&](std::size_t row) { draw_trigger_row(context, listed[row]); });
    });
}

} // namespace riposte::ui::inspector

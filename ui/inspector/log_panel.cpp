// Every cue of the fight, filtered. A click goes to its tick.
#include "sim/narration/narration.h"
#include "ui/inspector/panels.h"

#include <cmath>

namespace riposte::ui::inspector {
namespace {

constexpr float log_row_height = 15;
constexpr std::size_t searched_a_frame = 4000; // a long fight is filtered over a few frames

std::string unnarrated_text(const Context& context, const sim::Cue& cue) {
    const std::string source = tag_of(context, cue.source, cue.source_entity);
    if (const auto* decided = cue.if_is<sim::cue::Decided>()) {
        return fmt::format("{} chooses {} at {}", source, words_of(decided->intent),
                           decided->score);
    }
    if (const auto* roll = cue.if_is<sim::cue::Rolled>()) {
        return fmt::format("{} {} {} at {}%", source, roll->passed ? "passes" : "fails",
                           words_of(roll->kind), roll->chance);
    }
    return cue.target
               ? fmt::format("{} → {}", source, tag_of(context, cue.target, cue.target_entity))
               : source;
}

std::string log_text(const Context& context, const sim::Cue& cue) {
    const std::optional<sim::Narration> told = sim::narrate(context.stage, cue);
    return told ? told->text : unnarrated_text(context, cue);
}

bool passes_filter(const Context& context, const sim::Cue& cue) {
    const LogFilter& filter = context.picks.log;
    if (filter.selected_only && cue.source != context.picks.fighter &&
        cue.target != context.picks.fighter) {
        return false;
    }
    if (!filter.words.empty()) {
        return mentions(sim::event_type(cue.kind()), filter.words) ||
               mentions(log_text(context, cue), filter.words);
    }
    return filter.everything || sim::narrate(context.stage, cue).has_value();
}

void search_log(Context& context) {
    LogFilter& filter = context.picks.log;
    const std::string wanted =
        fmt::format("{} {} {} {}", context.history.edition(), filter.everything,
                    filter.selected_only ? context.picks.fighter.number() : 0, filter.words);
    if (wanted != filter.searched_for) {
        filter.searched_for = wanted;
        filter.searched = 0;
        filter.scrolled_to = 0;
        filter.passing.clear();
    }
    const std::deque<sim::Cue>& cues = context.history.cues();
    const std::size_t end = std::min(cues.size(), filter.searched + searched_a_frame);
    for (; filter.searched < end; ++filter.searched) {
        if (passes_filter(context, cues[filter.searched])) {
            filter.passing.push_back(filter.searched);
        }
    }
}

bool is_blow(const sim::Cue& cue) {
    return cue.kind() == sim::CueKind::hit || cue.kind() == sim::CueKind::miss;
}

void go_to_cue(Context& context, const sim::Cue& cue) {
    go_to(context, cue.tick);
    if (is_blow(cue)) {
        context.picks.blow = {cue.tick, cue.blow, cue.target};
        context.picks.tab_wanted = "Why this hit";
    } else if (cue.kind() == sim::CueKind::intent) {
        select_fighter(context, cue.source);
        context.picks.tab_wanted = "Intent";
    } else if (cue.kind() == sim::CueKind::triggered) {
        context.picks.tab_wanted = "Triggers";
    }
}

void draw_log_row(Context& context, const sim::Cue& cue) {
    const std::string_view type = sim::event_type(cue.kind());
    const Row row = context.pen.list_row(
        fmt::format("{} at {} #{}", type, cue.tick.value, cue.id),
        lit_if(context.view.paused && cue.tick == context.now.tick), log_row_height);
    const bool future = cue.tick > context.now.tick;
    row.text(36, std::to_string(cue.tick.value), {.colour = tint::quiet, .align = Align::right});
    row.text(44, type,
             {.colour = dimmed(is_blow(cue) ? tint::amber : tint::blue, future ? 0.6F : 1),
              .room = 134});
    row.text(182, log_text(context, cue), {future ? tint::quiet : tint::text});
    if (row.hovered) {
        row.tip(why_out_of_reach(context, cue.tick));
    }
    if (row.clicked) {
        go_to_cue(context, cue);
    }
}

} // namespace

void follow_the_tick(Context& context, const std::vector<std::size_t>& listed, std::size_t happened,
                     float row_height, std::size_t& scrolled_to) {
    const auto latest =
        static_cast<std::size_t>(std::ranges::lower_bound(listed, happened) - listed.begin());
    // The list stands still under a click of its own.
    if (latest != scrolled_to && !(context.view.paused && ImGui::IsWindowHovered())) {
        ImGui::SetScrollY(static_cast<float>(latest) *
                              std::round(row_height * context.pen.scale()) -
                          ImGui::GetWindowHeight());
    }
    scrolled_to = latest;
}

void draw_log(Context& context) {
    LogFilter& filter = context.picks.log;
    const Row bar = context.pen.row(18);
    bar.part(0, 220).field("log filter", "filter by type or words…", filter.words);
    bar.part(228, 120).checkbox("selected fighter", filter.selected_only);
    bar.part(352, 150).checkbox("rolls, intents and all", filter.everything);
    search_log(context);
    bar.text(
        bar.width - 2,
        fmt::format("{} of {} events", filter.passing.size(), context.history.cues().size()),
        {.colour = tint::quiet, .align = Align::right, .room = std::max(bar.width - 506, 1.0F)});
    context.pen.scrolling("events", context.pen.height_left(), [&] {
        follow_the_tick(context, filter.passing,
                        count_through(context.history.cues(), context.now.tick), log_row_height,
                        filter.scrolled_to);
        context.pen.rows(filter.passing.size(), log_row_height, [&](std::size_t index) {
            draw_log_row(context, context.history.cues()[filter.passing[index]]);
        });
    });
}

} // namespace riposte::ui::inspector

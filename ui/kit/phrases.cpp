#include "ui/kit/phrases.h"

#include "render/badge.h"
#include "sim/narration/glossary.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

// A line may break between terms but not inside one.
std::string unbroken(std::string_view words) {
    std::string text;
    for (const char letter : words) {
        text += letter == ' ' ? "\u00a0" : std::string(1, letter);
    }
    return text;
}

Line listed_terms(const sim::Stage& stage, const sim::Terms& terms, int first_spread) {
    std::string text;
    for (const sim::Term& term : terms) {
        const sim::StatusLook* status = row_with(stage.statuses, &sim::StatusLook::id, term.name);
        const std::string name =
            status != nullptr ? status->name : spaced(sim::term_name(stage, term.name));
        if (text.empty()) {
            text = unbroken(fmt::format("{} {}", name, term.value));
            text += first_spread > 0 ? fmt::format("–{}", term.value + first_spread) : "";
        } else if (term.value != 0) {
            text += unbroken(" ·") + " " + unbroken(name + " " + signed_text(term.value));
        }
    }
    return {quiet(text)};
}

Line prompt_for(std::string_view name, const Prompts& prompts) {
    if (name == "move") {
        if (prompts.device == Device::pad) {
            return {key_span(prompts.of(Control::move_up))};
        }
        return {key_span(fmt::format("{} {} {} {}", prompts.of(Control::move_up),
                                     prompts.of(Control::move_left), prompts.of(Control::move_down),
                                     prompts.of(Control::move_right)))};
    }
    const std::optional<Control> control = name == "maneuver" ? Control::maneuver_1
                                           : name == "target" ? Control::next_target
                                                              : sim::parse_enum<Control>(name);
    return control ? Line{key_span(prompts.of(*control))} : Line{};
}

// Keeps one side of each {in real time|on turns}.
std::string worded_for(std::string_view hint, Clock clock) {
    std::string words;
    for (std::size_t close = hint.find('}'); close != std::string_view::npos;
         close = hint.find('}')) {
        const std::size_t open = hint.rfind('{', close);
        const std::size_t bar = hint.find('|', open);
        if (bar < close) {
            words += hint.substr(0, open);
            words += clock == Clock::turns ? hint.substr(bar + 1, close - bar - 1)
                                           : hint.substr(open + 1, bar - open - 1);
        } else {
            words += hint.substr(0, close + 1);
        }
        hint.remove_prefix(close + 1);
    }
    return words += hint;
}

} // namespace

std::string capitalised(std::string_view name) {
    return as_title(spaced(name));
}

std::string as_title(std::string words) {
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    return words;
}

std::string percent_text(int value) {
    return fmt::format("{}%", value);
}

std::string seconds_text(sim::Ticks ticks) {
    const std::int64_t tenths =
        (std::int64_t{std::max(0, ticks.value)} * 10 + sim::ticks_per_second - 1) /
        sim::ticks_per_second;
    return fmt::format("{}.{}", tenths / 10, tenths % 10);
}

std::string distance_text(sim::Length length) {
    return fmt::format("{:g}\u00a0m", std::round(length.value / 100.0) / 10);
}

std::string clock_text(sim::Ticks ticks) {
    const int seconds = std::max(0, ticks.value) / sim::ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string damage_text(const sim::Forecast& forecast) {
    const int least = forecast.damage_min.total;
    const int most = forecast.damage_max.total;
    return least == most ? std::to_string(least) : fmt::format("{}–{}", least, most);
}

std::string phase_name_or(const sim::ActorLook& boss, std::size_t phase, std::string otherwise) {
    if (phase > 0 && phase <= boss.phase_names.size() && !boss.phase_names[phase - 1].empty()) {
        return boss.phase_names[phase - 1];
    }
    return otherwise;
}

Rgba action_colour(const Pen& pen, sim::Action action) {
    switch (action) {
    case sim::Action::attack:
        return pen.signals.attack;
    case sim::Action::guard:
        return pen.signals.guard;
    case sim::Action::brace: // bronze is too dark to read as text
        return mixed(pen.signals.brace, colour::ivory, 0.2F);
    case sim::Action::reposition:
        return pen.signals.reposition;
    default:
        return pen.signals.disengage;
    }
}

Control control_of(sim::Action action) {
    return sim::parse_enum<Control>(sim::name_of(action)).value_or(Control::attack);
}

std::string icon_of(sim::State state) {
    return render::state_icon(state);
}

std::string icon_of(sim::Engagement engagement) {
    return fmt::format("engagement_{}", engagement == sim::Engagement::covered
                                            ? "protected"
                                            : sim::name_of(engagement));
}

std::string icon_of(sim::Action action) {
    return fmt::format("action_{}", sim::name_of(action));
}

Line action_phrase(const Pen& pen, sim::Action action) {
    const Rgba ink = action_colour(pen, action);
    return {icon_span(fmt::format("glyph_{}", sim::name_of(action)), ink),
            strong(std::string(sim::label_of(action)), ink)};
}

Line badge_phrase(const sim::Badge& badge, sim::Ticks now) {
    Line line;
    if (badge.stacks > 1) {
        line.push_back(strong(fmt::format("×{}  ", int{badge.stacks}), colour::gold));
    }
    if (render::is_timed(badge)) {
        line.push_back(quiet(seconds_text(std::max(badge.until, now) - now) + " s"));
    }
    return line;
}

Line terms_phrase(const sim::Stage& stage, const sim::Terms& terms) {
    return listed_terms(stage, terms, 0);
}

Line damage_terms_phrase(const sim::Stage& stage, const sim::Forecast& forecast) {
    const sim::Terms& least = forecast.damage_min.terms;
    const sim::Terms& most = forecast.damage_max.terms;
    return listed_terms(stage, least,
                        least.empty() || most.empty() ? 0 : most[0].value - least[0].value);
}

Line with_prompts(std::string_view text, const Prompts& prompts) {
    Line line;
    while (!text.empty()) {
        const std::size_t open = text.find('{');
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) {
            line.push_back(plain(std::string(text)));
            break;
        }
        const Line prompt = prompt_for(text.substr(open + 1, close - open - 1), prompts);
        line.push_back(plain(std::string(text.substr(0, prompt.empty() ? close + 1 : open))));
        append(line, prompt);
        text.remove_prefix(close + 1);
    }
    return line;
}

Line hint_phrase(std::string_view hint, const Prompts& prompts, Clock clock) {
    Line line = with_prompts(worded_for(hint, clock), prompts);
    for (const Control stance : {Control::guard, Control::brace}) {
        const std::string_view name = sim::name_of(stance);
        if (prompts.stances_toggle &&
            hint.find(fmt::format("{{{}}}", name)) != std::string_view::npos) {
            append(line, {plain(fmt::format(" A {} stays up until you press ", name)),
                          key_span(prompts.of(stance)), plain(" again.")});
        }
    }
    return line;
}

} // namespace riposte::ui

#include "game/cli/playthrough.h"

#include "game/cli/tick_files.h"
#include "game/harness/headless_view.h"
#include "game/replay/state_dump.h"
#include "support/error.h"
#include "support/files.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/numbers.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

constexpr int min_frame_side = 64;
constexpr int max_frame_side = 7680;
constexpr int last_strip_tick = 10'000'000;

int frame_side(std::string_view digits, const std::string& whole) {
    const int side = whole_number(digits).value_or(0);
    if (side < min_frame_side || side > max_frame_side) {
        throw BadInput("--size takes a width and a height from {} to {}, such as "
                       "1280x720, not '{}'",
                       min_frame_side, max_frame_side, whole);
    }
    return side;
}

std::optional<Strip> strip_of(const Arguments& arguments) {
    if (!arguments.has("--frames")) {
        return std::nullopt;
    }
    if (!arguments.has("--screenshot")) {
        throw BadInput("--frames needs --screenshot, to name its pictures");
    }
    const std::string text = arguments.text("--frames");
    std::vector<int> numbers;
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
        end = text.find(':', start);
        numbers.push_back(whole_number(text.substr(start, end - start)).value_or(-1));
    }
    if (numbers.size() == 2) {
        numbers.push_back(1);
    }
    if (numbers.size() != 3 || numbers[0] < 0 || numbers[1] < numbers[0] || numbers[2] < 1 ||
        std::max(numbers[1], numbers[2]) > last_strip_tick) {
        throw BadInput("--frames takes a first tick, a last tick up to {} and a step, such as "
                       "120:180:4, not '{}'",
                       last_strip_tick, text);
    }
    return Strip{{numbers[0]}, {numbers[1]}, {numbers[2]}};
}

ViewOptions view_options(const Arguments& arguments) {
    const std::string size = arguments.text("--size");
    const std::size_t cross = size.find_first_of("xX");
    return {.width = frame_side(size.substr(0, cross), size),
            .height = frame_side(cross == std::string::npos ? "" : size.substr(cross + 1), size),
            .fps = static_cast<double>(arguments.integer("--fps")),
            .overlays = arguments.text("--overlays") == "on",
            .sound = arguments.text("--sound") == "on",
            .screenshot = arguments.text("--screenshot"),
            .strip = strip_of(arguments)};
}

// Warns of options that need the view, if it is off.
bool wants_view(const Arguments& arguments) {
    const bool on = arguments.text("--view") == "on";
    if (!on && arguments.has("--view") && arguments.has("--screenshot")) {
        throw BadInput("--screenshot needs a view to draw it; leave out --view off");
    }
    const bool wanted = on || arguments.has("--screenshot");
    for (const char* option : {"--fps", "--size", "--overlays", "--sound"}) {
        if (!wanted && arguments.has(option)) {
            log_warning(fmt::format("{} does nothing without --view on", option));
        }
    }
    return wanted;
}

// Ticks start at 1, so the 0 of an absent --perturb plants nothing.
Bot perturbed(const Bot& source, sim::Ticks at) {
    return [&source, at](const sim::Choreography& seen, std::vector<sim::Command>& commands) {
        source(seen, commands);
        if (seen.tick + sim::Ticks{1} == at) {
            commands.push_back({sim::PlayerId{0}, sim::command::Perturb{}});
        }
    };
}

void require_perturbed(const Arguments& arguments, sim::Ticks first, sim::Ticks last) {
    const sim::Ticks at{arguments.integer("--perturb")};
    if (arguments.has("--perturb") && (at <= first || at > last)) {
        throw BadInput("--perturb {} plants nothing: the ticks run from {} to {}", at.value,
                       first.value + 1, last.value);
    }
}

Playthrough play_unseen(Match match, const Bot& source, const TickObserver& observer) {
    std::vector<sim::Command> commands;
    do {
        commands.clear();
        source(match.choreography, commands);
        game::advance(match, commands);
    } while (observer(match, commands));
    return {std::move(match)};
}

} // namespace

std::vector<Option> with_playthrough_options(std::vector<Option> own) {
    append(
        own,
        {choice_option("--view", {"on", "off"}, "Draw every frame, which needs no display", "off"),
         integer_option("--fps", 1, 1000, "Frames a second, with the view on", "60"),
         text_option("--size", "WxH", "The frame's size in pixels", "1280x720"),
         choice_option("--overlays", {"on", "off"}, "The inspector and all its layers", "off"),
         choice_option("--sound", {"on", "off"}, "Mix the sound, with the view on", "on"),
         atomic_output_option("--screenshot", "Write the last frame as a PNG; turns the view on"),
         text_option("--frames", "FROM:TO:EVERY", "Write these ticks' frames instead, numbered")});
    append(own, tick_file_options());
    own.push_back(atomic_output_option("--dump", "Write the last tick's whole state as JSON"));
    own.push_back(integer_option("--perturb", 1, sim::forever.value,
                                 "Plant a 1 hp change on this tick, to see a check fail"));
    own.push_back(json_option());
    return own;
}

Playthrough play_through(const Arguments& arguments, Match match, const Bot& source,
                         sim::Ticks last, const std::function<bool(const Match&)>& goes_on) {
    const sim::Ticks first = match.world.progress.tick;
    require_perturbed(arguments, first, last);
    ViewOptions view = view_options(arguments);
    view.ticks = last - first;
    const bool seen = wants_view(arguments);

    TickFiles files(arguments, match);
    const Bot commands = perturbed(source, {arguments.integer("--perturb")});
    const TickObserver observer = [&](const Match& after, std::span<const sim::Command> ran) {
        files.add(ran, after);
        return goes_on(after) && after.world.progress.tick < last;
    };
    Playthrough played{std::move(match)};
    if (seen) {
        ViewReport report = run_headless_view(played.match, commands, observer, view);
        played = {std::move(report.match), report.frames_drawn};
    } else if (first < last) {
        played = play_unseen(std::move(played.match), commands, observer);
    }
    files.finish();
    if (arguments.has("--dump")) {
        write_atomically(arguments.text("--dump"), dump_state(played.match));
    }
    require_perturbed(arguments, first, played.match.world.progress.tick);
    return played;
}

int draw_as_recorded(const Arguments& arguments, const Replay& replay, sim::Ticks last) {
    ViewOptions view = view_options(arguments);
    view.ticks = last - replay.header.first_tick;
    return wants_view(arguments) ? watch_headless(replay, view) : 0;
}

FightResult result_of(const Match& match, int frames_drawn) {
    return {match.world.progress.outcome, match.world.progress.tick, match.hash, frames_drawn};
}

Json result_json(const FightResult& result, const Json& more) {
    Json json{{"outcome", sim::name_of(result.outcome)},
              {"ticks", result.tick.value},
              {"hash", hash_text(result.hash)},
              {"frames_drawn", result.frames_drawn}};
    json.update(more);
    return json;
}

std::string result_text(const FightResult& result) {
    return fmt::format("{} after {} ticks ({:.1f} s), hash {}, {} frames drawn",
                       sim::name_of(result.outcome), result.tick.value,
                       result.tick.value / double{sim::ticks_per_second}, hash_text(result.hash),
                       result.frames_drawn);
}

} // namespace riposte::game

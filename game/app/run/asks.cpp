#include "game/app/run/asks.h"

#include "support/numbers.h"
#include "support/text.h"
#include "ui/settings.h"

#include <fmt/format.h>
#include <sstream>

namespace riposte::game {

std::string encode_ask(const RunAsk& ask) {
    return fmt::format("{}\n{}\n{}\n{}", sim::name_of(ask.kind), ask.number, ask.word, ask.name);
}

std::optional<RunAsk> decode_ask(const std::string& text) {
    std::array<std::string, 4> lines;
    std::istringstream stream(text);
    for (std::string& line : lines) {
        std::getline(stream, line);
    }
    const std::optional<RunAskKind> kind = sim::parse_enum<RunAskKind>(lines[0]);
    const std::optional<std::size_t> number = whole_number<std::size_t>(lines[1]);
    const std::string name = printable(lines[3]);
    if (!kind || !number) {
        return std::nullopt;
    }
    return RunAsk{*kind, *number, lines[2], name.size() <= ui::longest_player_name ? name : ""};
}

std::string offer_stamp(const gauntlet::Run& run, std::size_t player) {
    const gauntlet::Member& member = run.party.at(player);
    return fmt::format("{} {} {} {} {} {} {} {} {}", run.start.seed, player,
                       sim::name_of(run.stage), run.acts.size(),
                       run.acts.empty() ? 0 : run.acts.back().path.size(), run.fights.size(),
                       run.event, member.offers, member.picks.size());
}

RunAsk enlisting(const Pack& pack, const ui::RunForm& form, std::optional<std::size_t> player) {
    return player ? RunAsk{RunAskKind::come_back, *player}
                  : RunAsk{RunAskKind::join, form.colour,
                           gauntlet::design_of(pack).heroes.at(form.hero).id, form.name};
}

gauntlet::Entrant entrant_of(const RunAsk& ask) {
    const render::Rgba colour = ui::run_colours.at(ask.number % ui::run_colours.size()).colour;
    return {ask.word, ask.name, {colour.red, colour.green, colour.blue}};
}

} // namespace riposte::game

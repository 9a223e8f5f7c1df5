// What gathers a pack's warnings, and the parts that advice.cpp calls on.
#pragma once

#include "game/content/advice.h"
#include "game/content/cast.h"
#include "game/content/possibilities.h"

#include <fmt/format.h>
#include <span>
#include <utility>

namespace riposte::game::content {

using yaml::with_paths;

struct Adviser {
    const Pack& pack;
    Possibilities possible = possibilities_of(pack);
    std::vector<Diagnostic> warnings;

    void warn(const std::string& path, std::string message); // once a path
    template <class... Values>
        requires(sizeof...(Values) > 0)
    void warn(const std::string& path, fmt::format_string<Values...> message, Values&&... values) {
        warn(path, fmt::format(message, std::forward<Values>(values)...));
    }
};

void advise_on_floors(sim::EncounterId encounter, Adviser& adviser);
void advise_on_ranges(const Cast& cast, Adviser& adviser);
void advise_on_costs(Adviser& adviser);
void advise_on_fairness(Adviser& adviser);
void advise_on_statuses(Adviser& adviser);
void advise_on_gauntlet(Adviser& adviser); // of a pack that has one

// A status that the pack itself writes under `statuses:`, and the path of its row.
using OwnStatus = std::pair<sim::StatusId, std::string>;
void advise_on_chains(std::span<const OwnStatus> statuses, Adviser& adviser);

} // namespace riposte::game::content

// Changes a figure for a boss's phase, and for what it holds and wears.
#include "render/art/art_keys.h"

#include <algorithm>
#include <iterator>

namespace riposte::render {
namespace {

void take_part(WrittenFigure& figure, const WrittenFigure& gear, const std::string& name) {
    const auto found = gear.parts.find(name);
    if (found == gear.parts.end()) {
        return;
    }
    const Sheet& sheet = gear.sheets.front();
    if (figure.sheets.back().path != sheet.path) {
        figure.sheets.push_back(sheet);
    }
    figure.parts[name] = {found->second.rect, found->second.pivot, figure.sheets.size() - 1};
}

} // namespace

void enter_phases(WrittenFigure& figure, std::size_t count) {
    for (std::size_t index = 0; index < std::min(count, figure.phases.size()); ++index) {
        WrittenPhase phase = figure.phases[index];
        for (const std::string& name : phase.drop) {
            figure.parts.erase(name);
        }
        phase.parts.merge(figure.parts);
        phase.tips.merge(figure.tips);
        figure.parts = std::move(phase.parts);
        figure.tips = std::move(phase.tips);
        figure.styles = phase.styles.value_or(figure.styles);
        figure.swings = phase.swings.value_or(figure.swings);
        figure.scale = phase.scale.value_or(figure.scale);
        figure.height = phase.height.value_or(figure.height);
    }
}

// An offhand that has a tip is a weapon, such as a bow. One that has none is a shield, which stays
// while there is a hand for it.
void take_in_hand(WrittenFigure& figure, const WrittenFigure& gear, const Rigs& rigs) {
    if (figure.rig != "humanoid") {
        return;
    }
    const auto is_grip = [&](const std::string& style) { return rigs.grips.contains(style); };
    std::erase_if(figure.styles, is_grip);
    std::ranges::copy_if(gear.styles, std::back_inserter(figure.styles), is_grip);
    const bool arms_offhand = gear.tips.contains("offhand");
    if (arms_offhand || figure.tips.contains("offhand") || grip_of(figure, rigs).both_hands) {
        figure.parts.erase("offhand");
        figure.parts.erase("offhand_drawn");
    }
    figure.parts.erase("weapon");
    take_part(figure, gear, "weapon");
    if (arms_offhand) {
        take_part(figure, gear, "offhand");
        take_part(figure, gear, "offhand_drawn");
    }
    figure.tips = gear.tips;
    figure.swings = gear.swings;
}

void put_on(WrittenFigure& figure, const WrittenFigure& gear) {
    for (const auto& [name, part] : gear.parts) {
        take_part(figure, gear, name);
    }
}

} // namespace riposte::render

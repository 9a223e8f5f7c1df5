// "How to fight": the counters, and what each action, tell and state means.
#include "sim/narration/glossary.h"
#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>

namespace riposte::ui {
namespace {

struct GuideEntry {
    std::string icon;
    std::string name;
    std::string meaning;
    Rgba tint;
};

enum class GuideTab : std::uint8_t { counters, actions, tells, states, position, ground };

template <class Term, class Icon>
std::vector<GuideEntry> glossary_entries(const sim::Tuning& tuning, Icon icon_for, Rgba tint = {}) {
    std::vector<GuideEntry> entries;
    for (const Term term : sim::values_of<Term>) {
        if (const std::string icon = icon_for(term); !icon.empty()) {
            entries.push_back(
                {icon, std::string(sim::label_of(term)), sim::explain(term, tuning), tint});
        }
    }
    return entries;
}

std::string guide_icon(sim::Action action) {
    return action == sim::Action::none       ? ""
           : action == sim::Action::maneuver ? "maneuver_bash"
                                             : icon_of(action);
}

std::string terrain_icon(sim::Terrain terrain) {
    constexpr sim::EnumTable<sim::Terrain, const char*> glyphs{
        "brace", "reposition", "pressure", "disengage", "cast", "shoot", "heavy", "heal", "flee"};
    return std::string("glyph_") + glyphs[terrain];
}

std::vector<GuideEntry> guide_entries(GuideTab tab, const sim::Tuning& tuning) {
    const auto own_icon = [](auto term) { return icon_of(term); };
    switch (tab) {
    case GuideTab::actions:
        return glossary_entries<sim::Action>(tuning, guide_icon);
    case GuideTab::tells:
        return {{"intent_attack", "Wedge or circle",
                 "A blow. It lands on exactly that ground when the shape fills. Guard, or be "
                 "elsewhere."},
                {"intent_shoot", "Line",
                 "A shot or a thrust. Step off the line, or guard. Walls and bodies stop a shot."},
                {"intent_heavy", "Hatched area",
                 "It cannot be guarded. Dash out of it, or through it as it lands."},
                {"intent_reposition", "Curved arrow",
                 "An outflank. It follows you, and strikes from behind through any guard. Brace."},
                {"intent_shove", "Teal area with chevrons",
                 "A shove. It goes through a guard and throws you. Brace, or be elsewhere."},
                {"intent_guard", "Three plates",
                 "A guard. Reposition at the foe to get round it. One with five plates stays up."},
                {"intent_brace", "Spiked ring",
                 "A brace. Attack it before the ring fills, or its next blow is heavier."},
                {"state_gathered", "Double edge", "A blow that a brace has made heavier."},
                {"glyph_attack", "Row of pips",
                 "A string of blows, each in the colour of its tell. A feint turns into the next.",
                 colour::gold},
                {"intent_finish", "Skull, and a white outline",
                 "Its morale is gone. Press Attack for a finisher."}};
    case GuideTab::states:
        return glossary_entries<sim::State>(tuning, own_icon);
    case GuideTab::position:
        return glossary_entries<sim::Engagement>(tuning, own_icon);
    case GuideTab::ground:
        return glossary_entries<sim::Terrain>(tuning, terrain_icon, colour::gold);
    case GuideTab::counters:
        break;
    }
    return {};
}

void draw_guide_entry(const Pen& pen, const GuideEntry& entry, Rect box, Look look) {
    const float y = box.centre().y;
    const float name_width = 130 + 70 * pen.zoom;
    draw_face(pen, box, look);
    pen.canvas.icon(entry.icon, {box.x + 38, y}, 52, entry.tint);
    write(pen, {named(entry.name, ink_for(look))}, {box.x + 74, y}, {22, name_width - 14});
    write_paragraph(
        pen, {plain(entry.meaning)},
        {box.x + 74 + name_width, box.y + 4, box.width - 94 - name_width, box.height - 8}, {15},
        0.5F);
}

void draw_reads(const Pen& pen, Rect box) {
    constexpr std::array<std::pair<sim::Action, sim::Feat>, 4> reads{
        {{sim::Action::guard, sim::Feat::riposte},
         {sim::Action::attack, sim::Feat::strike_brace},
         {sim::Action::brace, sim::Feat::stand_firm},
         {sim::Action::reposition, sim::Feat::outflank_guard}}};
    draw_plate(pen, box);
    box = box.inset(22);
    const float intro =
        write_paragraph(pen,
                        {plain("The right answer improves your odds. Timed well it is a "),
                         strong("read", colour::gold), plain(", and certain.")},
                        {box.x, box.y, box.width, 70}, {16});
    const float step = (box.height - intro - 12) / real(reads.size());
    float y = box.y + intro + 12;
    for (const auto& [action, feat] : reads) {
        const float head = line_height(pen, 15) + 8;
        draw_rule(pen, {box.x, y}, box.width);
        write(pen, action_phrase(pen, action), {box.x, y + head / 2 + 4}, {16, box.width});
        write_paragraph(pen, {plain(std::string(sim::explain(feat)))},
                        {box.x, y + head + 2, box.width, step - head - 4}, {15});
        y += step;
    }
}

} // namespace

Page guide_page(MenuState& state) {
    Page page{.heading = "How to fight"};
    const Rect body =
        add_tabs(page, state, {"Counters", "Actions", "Tells", "States", "Position", "Ground"});
    const auto tab = static_cast<GuideTab>(state.visits.back().tab);
    if (tab == GuideTab::counters) {
        page.first_focus = 0;
        page.paint = [body, prompts = prompts_of(state)](const Pen& pen) {
            const Rect left{body.x, body.y, 660, body.height};
            draw_plate(pen, left);
            draw_counter_cycle(pen, left.inset(10), prompts);
            draw_reads(pen, {left.right() + 16, body.y, body.width - left.width - 16, body.height});
        };
        return page;
    }
    const sim::Tuning* own_rules =
        state.visits.front().screen == Screen::pause ? state.data.fight.tuning : nullptr;
    const std::vector<GuideEntry> entries =
        guide_entries(tab, own_rules != nullptr ? *own_rules : sim::default_tuning());
    add_list(page, state, {body, entries.size()}, 76 * text_zoom(state.settings),
             [&](std::size_t row, Rect box) {
                 return std::vector{
                     Widget{entries[row].name, box, painting(draw_guide_entry, entries[row])}};
             });
    return page;
}

} // namespace riposte::ui

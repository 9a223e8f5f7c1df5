// What each badge in the fight means, for a player who has paused.
#include "render/badge.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <set>
#include <utility>

namespace riposte::ui {
namespace {

struct StatusEntry {
    const FightInfo* fight;
    const sim::Badge* badge;
    const sim::Figure* bearer;
};

// The viewer's first, then the target's. Fighters of one kind share a row for each status.
std::vector<StatusEntry> status_entries(const FightInfo& fight) {
    const sim::Figure* viewer = player_figure(*fight.now, fight.viewer);
    auto bearers = rows_where(fight.now->figures, [viewer](const sim::Figure& figure) {
        return figure.presence == sim::Presence::fighting &&
               (viewer == nullptr || figure.room == viewer->room);
    });
    std::ranges::stable_sort(bearers, {}, [viewer](const sim::Figure* figure) {
        return figure == viewer ? 0 : viewer != nullptr && figure->id == viewer->target ? 1 : 2;
    });
    std::vector<StatusEntry> entries;
    std::set<std::pair<int, int>> listed;
    for (const sim::Figure* bearer : bearers) {
        for (const sim::Badge& badge : sim::badges_of(*fight.now, bearer->id)) {
            if (listed.emplace(bearer->entity.value, badge.status.value).second) {
                entries.push_back({&fight, &badge, bearer});
            }
        }
    }
    return entries;
}

void draw_status_entry(const Pen& pen, const StatusEntry& entry, Rect box, Look look) {
    const sim::Stage& stage = *entry.fight->stage;
    const sim::Ticks now = entry.fight->now->tick;
    const sim::StatusLook& status = row_or_blank(stage.statuses, entry.badge->status);
    const float y = box.centre().y;
    const float name_width = 170 + 90 * pen.zoom;
    draw_face(pen, box, look);
    render::draw_badge(pen.canvas, stage, *entry.badge, now, {box.x + 36, y}, 40);
    write(pen, {named(status.name, ink_for(look))}, {box.x + 72, y - 9 * pen.zoom},
          {20, name_width - 14});
    Line whose{plain(row_or_blank(stage.actors, entry.bearer->entity).name + "  ",
                     render::health_colour(pen.signals, entry.bearer->side))};
    append(whose, badge_phrase(*entry.badge, now));
    write(pen, whose, {box.x + 72, y + 12 * pen.zoom}, {12, name_width - 14});
    write_paragraph(
        pen, {plain(status.description)},
        {box.x + 72 + name_width, box.y + 4, box.width - 92 - name_width, box.height - 8}, {15},
        0.5F);
}

} // namespace

Page statuses_page(MenuState& state) {
    const FightInfo& fight = state.data.fight;
    Page page{.heading = "Statuses"};
    if (fight.stage == nullptr || fight.now == nullptr) {
        return page;
    }
    const std::vector<StatusEntry> entries = status_entries(fight);
    add_list(page, state, {page_body, entries.size()}, 66 * text_zoom(state.settings),
             [&](std::size_t row, Rect box) {
                 return std::vector{
                     Widget{row_or_blank(fight.stage->statuses, entries[row].badge->status).name,
                            box, painting(draw_status_entry, entries[row])}};
             });
    return page;
}

} // namespace riposte::ui

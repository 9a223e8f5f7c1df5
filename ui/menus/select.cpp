// Choosing a world or an encounter.
#include "ui/kit/clip.h"
#include "ui/menus/pictures.h"
#include "ui/menus/scenery.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr Rect encounter_list{page_body.x, page_body.y, 440, page_body.height};
constexpr Rect encounter_detail{page_body.x + 468, page_body.y, page_body.width - 468,
                                page_body.height};

std::string progress_text(const std::vector<EncounterCard>& encounters) {
    return fmt::format("{} {}", encounters.size(), encounters.size() == 1 ? "fight" : "fights");
}

std::string contents_text(const WorldCard& world) {
    if (world.chapters == 0) {
        return progress_text(world.encounters);
    }
    return fmt::format("Campaign · {} {}", world.chapters,
                       world.chapters == 1 ? "chapter" : "chapters");
}

void draw_world_card(const Pen& pen, const WorldCard& world, Rect box, Look look) {
    const float x = box.centre().x;
    const float name_row = line_height(pen, 24);
    const float count_row = line_height(pen, 13);
    const float rule = box.bottom() - name_row - count_row - 26;
    draw_face(pen, box, look);
    // A window on the end of its map, where the stronghold is.
    const Rect window{box.x + 5, box.y + 5, box.width - 10, rule - box.y - 5};
    const Point map_size = render::whole_screen.size() * 0.62F;
    {
        const Clip clip(pen, window);
        draw_world_map(pen, world.map,
                       {window.right() - map_size.x, window.y, map_size.x, map_size.y});
        pen.canvas.fill(Rect{window.x, window.bottom() - 130, window.width, 130},
                        fading_in(colour::night));
        draw_standing(pen, world.hero, {x - 8, rule - 18}, zoom_within(pen, world.hero, 1.45F, 190),
                      look == Look::focused ? "guard" : "idle");
    }
    draw_flourish(pen, {x, rule}, box.width - 40,
                  look == Look::focused ? colour::gold : colour::trim);
    write(pen, {named(world.name, ink_for(look))}, {x, rule + 10 + name_row / 2},
          {26, box.width - 20, Align::centre});
    write(pen, {quiet(contents_text(world))}, {x, box.bottom() - 16 - count_row / 2},
          {13, box.width - 20, Align::centre});
}

void draw_broken_card(const Pen& pen, const BrokenWorld& world, Rect box, Look look) {
    const float x = box.centre().x;
    const float count_row = line_height(pen, 13);
    draw_face(pen, box, look);
    pen.canvas.prop("door_shut", {x, box.centre().y + 50}, 1.4F);
    write(pen, {named(world.id, colour::quiet)},
          {x, box.bottom() - count_row - 16 - line_height(pen, 24) / 2},
          {26, box.width - 20, Align::centre});
    write(pen, {quiet("Does not load")}, {x, box.bottom() - 16 - count_row / 2},
          {13, box.width - 20, Align::centre});
}

// What is said under the cards of the one in that place. The broken packs come last.
std::string about_world(const MenuData& data, std::size_t row) {
    if (row < data.worlds.size()) {
        return data.worlds[row].description;
    }
    row -= data.worlds.size();
    return row < data.broken_worlds.size() ? data.broken_worlds[row].error
                                           : "No world could be loaded.";
}

// A name and a few words in the sky. Returns the room left under them.
Rect draw_detail(const Pen& pen, const std::string& name, const std::string& words) {
    const Rect inner = encounter_detail.inset(26);
    const float name_row = 44 * pen.zoom;
    pen.canvas.glow({inner.centre().x, inner.y + 60}, {480, 170}, faded(colour::night, 0.85F));
    write(pen, {named(name)}, {inner.centre().x, inner.y + name_row / 2 - 4},
          {34, inner.width, Align::centre});
    draw_flourish(pen, {inner.centre().x, inner.y + name_row + 2}, 420);
    const float top = inner.y + name_row + 18;
    const float used = write_over_scenery(pen, {plain(words)}, {inner.x, top, inner.width, 110},
                                          {.size = 17, .align = Align::centre});
    return {inner.x, top + used + 8, inner.width, inner.bottom() - top - used - 8};
}

void draw_encounter(const Pen& pen, const EncounterCard& card) {
    draw_cast(pen, card.foes, draw_detail(pen, card.name, card.goal));
}

ListRow encounter_row(const EncounterCard& card) {
    constexpr sim::EnumTable<sim::EncounterKind, const char*> glyphs{
        "glyph_attack", "glyph_guard", "glyph_finish", "glyph_pressure"};
    return {.name = card.name,
            .note = {quiet(card.kind == sim::EncounterKind::fight
                               ? ""
                               : capitalised(sim::name_of(card.kind)))},
            .icon = glyphs[card.kind],
            .icon_tint = colour::quiet};
}

} // namespace

std::size_t rows_before_fights(const MenuState& state) {
    const WorldCard& world = state.data.worlds.at(state.world);
    return state.data.fight.invitation
               ? 0U
               : (world.chapters > 0 ? 1U : 0U) + (world.has_gauntlet ? 1U : 0U);
}

Page worlds_page(MenuState& state) {
    const std::vector<WorldCard>& worlds = state.data.worlds;
    Page page{.heading = "Worlds",
              .subheading = "To add a friend's world, drop its file on this window",
              .first_focus = state.world};
    const Rect cards{page_body.x, page_body.y + 4, page_body.width, 404};
    const auto card_at = [&](std::size_t row, Rect box) -> std::vector<Widget> {
        if (row >= worlds.size()) {
            const BrokenWorld& broken = state.data.broken_worlds[row - worlds.size()];
            return {Widget{broken.id, box, painting(draw_broken_card, std::cref(broken))}};
        }
        const auto press = [&state, row] {
            state.visits.back().focus = row;
            state.world = row;
            go_to(state, Screen::encounters);
        };
        return {Widget{worlds[row].name, box, painting(draw_world_card, std::cref(worlds[row])),
                       press}};
    };
    add_list(page, state,
             {.viewport = cards,
              .rows = worlds.size() + state.data.broken_worlds.size(),
              .across = true},
             230, card_at);
    page.paint = [about = about_world(state.data, state.visits.back().selected),
                  top = cards.bottom() + 30](const Pen& pen) {
        write_over_scenery(pen, {plain(about)}, {190, top, 900, page_body.bottom() - top},
                           {.size = 19, .align = Align::centre});
    };
    return page;
}

Page encounters_page(MenuState& state) {
    if (state.world >= state.data.worlds.size()) {
        return {.heading = "No such world"};
    }
    const WorldCard& world = state.data.worlds[state.world];
    const std::size_t first = rows_before_fights(state);
    Page page{.heading = world.name, .subheading = progress_text(world.encounters)};
    const auto row_at = [&](std::size_t row, Rect box) -> std::vector<Widget> {
        if (row + 1 == first && world.has_gauntlet) {
            return {list_row({.name = "Run the gauntlet", .icon = "node_boss"}, box,
                             asker(state, request::OpenGauntlet{state.world}))};
        }
        if (row < first) {
            const char* name =
                world.campaign_started ? "Continue the campaign" : "Begin the campaign";
            return {list_row({.name = name, .portrait = world.hero, .ring = colour::gold}, box,
                             asker(state, request::OpenCampaign{state.world}))};
        }
        const request::StartFight start{state.world, sim::EncounterId::at(row - first)};
        return {list_row(encounter_row(world.encounters[row - first]), box, asker(state, start))};
    };
    add_list(page, state, {encounter_list, first + world.encounters.size()}, button_height(state),
             row_at);
    page.paint = [&world, first, shown = state.visits.back().selected](const Pen& pen) {
        if (shown >= first && shown - first < world.encounters.size()) {
            draw_encounter(pen, world.encounters[shown - first]);
            return;
        }
        const Rect room = draw_detail(pen, world.name, world.description);
        draw_standing(pen, world.hero, {room.centre().x, room.bottom() - 14},
                      zoom_within(pen, world.hero, 2.4F, room.height - 30));
    };
    return page;
}

} // namespace riposte::ui

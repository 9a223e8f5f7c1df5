// A maneuver's slot: a disc with its cooldown or, for a fighter with a deck, a card.
#include "render/badge.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr sim::Ticks dealing{10};
constexpr float room_for_numbers = 40; // the size of a slot

void draw_cooldown(const Pen& pen, const sim::ManeuverSlot& slot, Point centre, float size) {
    // A few dozen arcs are cached where a smooth sweep would draw a new one every frame.
    constexpr float arc_steps = 40;
    const float done = 1 - share_of(slot.cooldown_left.value, slot.cooldown.value);
    const float sweep = std::max(1.F, std::floor(done * arc_steps)) * 360 / arc_steps;
    pen.canvas.stroke(render::arc_path(centre, Point{size * 0.45F}, -90, sweep), size / 20,
                      colour::ivory);
    if (size >= room_for_numbers) {
        write(pen, {strong(seconds_text(slot.cooldown_left))}, centre,
              {15 / pen.zoom, size - 12, Align::centre, true});
    }
}

// A gem like those of the resource's own gauge.
void draw_price(const HudFrame& frame, const sim::Maneuver& maneuver, Point centre, bool can_pay) {
    const Pen pen = with_zoom_at_most(frame.pen, 1);
    const Rgba ink = render::rgba_of(row_or_blank(frame.stage.resources, maneuver.resource).colour);
    draw_diamond(pen, centre, 13, colour::ink);
    draw_diamond(pen, centre, 11, can_pay ? ink : mixed(ink, colour::panel, 0.65F));
    write(pen,
          {strong(std::to_string(maneuver.resource_cost), can_pay ? colour::ink : colour::text)},
          centre, {11, 20, Align::centre});
}

render::Path card_path(Point centre, float size) {
    return render::rounded_path(render::box_around(centre, size * Point{0.46F, 0.58F}), size / 10);
}

void draw_card(const Pen& pen, Rgba ink, Point centre, float size, bool ready) {
    ink = ready ? ink : mixed(ink, colour::panel, 0.6F);
    const render::Path card = card_path(centre, size);
    pen.canvas.outline(card, 4, colour::ink);
    pen.canvas.fill(card, {mixed(ink, colour::ivory, 0.15F), mixed(ink, colour::panel, 0.45F)});
    pen.canvas.outline(card, 1.3F, mixed(ink, colour::ivory, 0.5F));
}

} // namespace

void draw_maneuver_slot(const HudFrame& frame, const Contender& player, std::size_t slot,
                        Point centre, float size) {
    const Pen& pen = frame.pen;
    const sim::ManeuverSlot& held = player.panel.maneuvers[slot];
    const sim::ManeuverLook& look = row_or_blank(frame.stage.maneuvers, held.maneuver);
    const bool cooling = held.cooldown_left > sim::Ticks{0};
    const bool ready = held.refusal == sim::Refusal::none;
    const Rgba ink = look.colour ? render::rgba_of(*look.colour) : colour::quiet;
    const Rect box = render::box_around(centre, Point{size / 2});
    if (player.panel.has_deck) {
        centre.y -= std::round(size / 9);
        pen.canvas.outline(card_path(centre, size * 0.92F), 1.2F, faded(colour::dim, 0.7F));
    }
    if (!held.maneuver) {
        return;
    }
    // A card that has just been drawn drops into its place.
    const float dealt =
        share_of((frame.now.tick - seat_memory(frame, player).drawn_at[slot]).value, dealing.value);
    const Fade fade(pen, 0.3F + 0.7F * dealt);
    centre.y -= std::round(size * 0.6F * (1 - dealt) * (1 - dealt));
    if (player.panel.has_deck) {
        draw_card(pen, ink, centre, size, ready);
    }
    draw_maneuver_icon(pen, look.icon, centre, player.panel.has_deck ? size * 0.8F : size,
                       cooling ? rgb(0x4a465a)
                       : ready ? colour::white
                               : colour::unready);
    if (cooling) {
        draw_cooldown(pen, held, centre, size);
    }
    if (const sim::Maneuver* priced = priced_maneuver(frame, held.maneuver);
        priced != nullptr && size >= room_for_numbers) {
        draw_price(frame, *priced, centre + size * Point{0.36F, -0.38F},
                   held.refusal != sim::Refusal::resource);
    }
    explain(frame, box, [&] { return meaning_of(frame, held); });
}

void draw_piles(const HudFrame& frame, const sim::PlayerPanel& panel, Point centre) {
    const Pen& pen = frame.pen;
    const auto pile = [&](float y, int count, Rgba ink, const char* name, const char* meaning) {
        const Point at{centre.x - 11, y};
        draw_card(pen, ink, at + Point{2, -2}, 15, false);
        draw_card(pen, ink, at, 15, count > 0);
        write(pen, {strong(std::to_string(count), colour::text)}, {centre.x + 3, y},
              {12 / pen.zoom, 22});
        explain(frame, render::box_around({centre.x, y}, {22, 10}), [&] {
            return Meaning{{strong(name)}, {plain(meaning)}, ink};
        });
    };
    pile(centre.y - 11, panel.cards_to_draw, colour::gold, "Draw pile", "Cards still to come.");
    pile(centre.y + 11, panel.cards_discarded, colour::dim, "Discards",
         "Played cards. They are shuffled back when the draw pile is empty.");
}

} // namespace riposte::ui

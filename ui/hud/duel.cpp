// What the reads are adding up to: the chain, a boss's morale, and the prompt for a finisher.
#include "render/dice.h"
#include "render/reads.h"
#include "ui/hud/frame.h"

#include <algorithm>

namespace riposte::ui {
namespace {

constexpr sim::Ticks chain_pop{8};

// The reads that the chain is made of. A view that began late knows only the last.
std::vector<sim::Feat> links_of(const HudFrame& frame, const Contender& player) {
    const std::vector<sim::Feat>& seen = seat_memory(frame, player).chain;
    if (seen.empty()) {
        return {player.panel.last_read};
    }
    return {seen.end() - std::min<std::ptrdiff_t>(std::ssize(seen), player.panel.chain),
            seen.end()};
}

} // namespace

void draw_chain(const HudFrame& frame, const Contender& player, float top) {
    const Pen& pen = frame.pen;
    const int chain = player.panel.chain;
    if (chain <= 0 || frame.now.outcome != sim::Outcome::unfinished) {
        return;
    }
    const Rect box{hud_margin + 4, top, 196, 58};
    const Fade fade(pen, giving_way(frame, frame.overhangs.chain, box));
    const bool fresh = frame.now.tick - seat_memory(frame, player).read_at < chain_pop;
    const int longest = frame.view.tuning != nullptr ? frame.view.tuning->chain_max : 3;
    const Rgba ink = fresh ? colour::white : chain >= longest ? rgb(0xffcc48) : colour::gold;
    pen.canvas.glow(box.centre(), {150, 52}, faded(colour::night, 0.8F));
    if (chain >= longest) {
        pen.canvas.glow({box.x + 38, box.y + 26}, {54, 44}, faded(pen.signals.attack, 0.4F));
    }
    // It is large already, so the player's text size leaves it alone.
    write(pen, {shouted("x", ink)}, {box.x, box.y + 36}, {26 / pen.zoom, 20, Align::left, true});
    write(pen, {shouted(std::to_string(chain), ink)}, {box.x + 19, box.y + 27},
          {(fresh ? 58 : 50) / pen.zoom, 52, Align::left, true});
    write_caption(pen, "Chain", {box.x + 74, box.y + 5}, {10 / pen.zoom, 110}, colour::gold);
    const std::vector<sim::Feat> links = links_of(frame, player);
    for (std::size_t link = 0; link < chain_links_shown; ++link) {
        const Point centre{box.x + 90 + 43 * real(link), box.y + 32};
        const render::ReadKind* kind =
            link < links.size() ? render::read_kind(links[link]) : nullptr;
        if (kind == nullptr) {
            pen.canvas.outline(render::chamfered_path(render::box_around(centre, {13, 13}), 5),
                               1.2F, colour::dim);
            continue;
        }
        if (link > 0) {
            pen.canvas.fill(Rect{centre.x - 27, centre.y - 3, 11, 2}, colour::gold);
            pen.canvas.fill(Rect{centre.x - 27, centre.y + 1, 11, 2}, colour::gold);
        }
        pen.canvas.icon(icon_of(kind->answer), centre, link + 1 == links.size() ? 38 : 34);
    }
    draw_bar(pen, {box.x, box.bottom() - 3, box.width, 2},
             {share_of(chain, longest), pen.signals.attack});
}

void draw_finisher_prompt(const HudFrame& frame, const Seat& seat) {
    if (seat.finisher != sim::ReadOffer::open || !seat.target_body || frame.view.transport) {
        return;
    }
    const Point at{seat.target_body->centre().x, std::min(seat.target_body->bottom() + 26, 590.F)};
    frame.pen.canvas.glow(at, {86, 30}, faded(colour::gold, 0.45F));
    draw_chip(frame.pen,
              {key_span(seat.prompts.of(Control::attack)), shouted("  FINISH", colour::gold)}, at,
              {15, 260, Align::centre}, colour::gold);
}

// Once it breaks, the bar is in pieces with the word between them.
void draw_morale(const HudFrame& frame, const sim::Figure& boss, Rect row) {
    const Pen& pen = frame.pen;
    const Point middle = row.centre();
    if (!boss.broken) {
        const float label =
            8 + write_caption(pen, "Morale", {row.x, middle.y}, {9, 90}, colour::morale);
        draw_bar(pen, {row.x + label, middle.y - 3, row.width - label, 6}, morale_bar(boss));
        return;
    }
    pen.canvas.glow(middle, {110, 18}, faded(colour::morale, 0.45F));
    const float word = write(pen, {shouted("BROKEN", mixed(colour::morale, colour::white, 0.6F))},
                             middle, {15, 160, Align::centre, true});
    render::Dice dice{3};
    const float pieces_end = word / 2 + 62;
    for (const float side : {-1.F, 1.F}) {
        const float stub = row.width / 2 - pieces_end;
        const Rect left_over{side < 0 ? row.x : row.right() - stub, middle.y - 3, stub, 6};
        pen.canvas.outline(render::box_path(left_over), 1.2F, colour::morale);
        for (const float along : {8.F, 25.F, 42.F}) {
            const Point centre{middle.x + side * (pieces_end - along),
                               middle.y + dice.between(-2, 3)};
            const float degrees = dice.between(-40, 40);
            render::Path piece;
            for (const Point corner : {Point{-7, -3}, Point{5, -3}, Point{7, 3}, Point{-5, 3}}) {
                piece.push_back(centre + render::rotated(corner, degrees));
            }
            pen.canvas.outline(piece, 2, colour::ink);
            pen.canvas.fill(piece, colour::morale);
        }
    }
}

} // namespace riposte::ui

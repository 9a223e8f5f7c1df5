// What the reads are adding up to: the chain, and the prompt for a finisher.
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

void draw_chain(const HudFrame& frame, const Contender& player) {
    const Pen& pen = frame.pen;
    const int chain = player.panel.chain;
    if (chain <= 0 || frame.now.outcome != sim::Outcome::unfinished) {
        return;
    }
    const Rect box{frame.screen.x + 28, frame.screen.y + 28, 206, 66};
    explain(frame, box, [&] { return chain_meaning(frame); });
    const Fade fade(pen, std::max(0.5F, giving_way(frame, frame.overhangs.chain, box)));
    const bool fresh = frame.now.tick - seat_memory(frame, player).read_at < chain_pop;
    const int longest = frame.view.tuning != nullptr ? frame.view.tuning->chain_max : 3;
    const Rgba ink = fresh ? colour::white : chain >= longest ? rgb(0xffcc48) : colour::gold;
    pen.canvas.glow(box.centre(), {150, 52}, faded(colour::night, 0.8F));
    if (chain >= longest) {
        pen.canvas.glow({box.x + 38, box.y + 26}, {54, 44}, faded(pen.signals.attack, 0.4F));
    }
    // It is large already, so the player's text size leaves it alone.
    write(pen, {shouted("x", ink)}, {box.x, box.y + 41}, {28 / pen.zoom, 20, Align::left, true});
    write(pen, {shouted(std::to_string(chain), ink)}, {box.x + 20, box.y + 31},
          {(fresh ? 66 : 58) / pen.zoom, 52, Align::left, true});
    write_caption(pen, "Chain", {box.x + 76, box.y + 5}, {11 / pen.zoom, 110}, colour::gold);
    const std::vector<sim::Feat> links = links_of(frame, player);
    for (std::size_t link = 0; link < chain_links_shown; ++link) {
        const Point centre{box.x + 93 + 47 * real(link), box.y + 34};
        const render::ReadKind* kind =
            link < links.size() ? render::read_kind(links[link]) : nullptr;
        if (kind == nullptr) {
            pen.canvas.outline(render::chamfered_path(render::box_around(centre, {13, 13}), 5),
                               1.2F, colour::dim);
            continue;
        }
        if (link > 0) {
            pen.canvas.fill(Rect{centre.x - 29, centre.y - 3, 11, 2}, colour::gold);
            pen.canvas.fill(Rect{centre.x - 29, centre.y + 1, 11, 2}, colour::gold);
        }
        pen.canvas.icon(icon_of(kind->answer), centre, link + 1 == links.size() ? 42 : 37);
    }
    draw_bar(pen, {box.x, box.bottom() - 3, box.width, 2},
             {share_of(chain, longest), pen.signals.attack});
}

void draw_finisher_prompt(const HudFrame& frame, const Seat& seat, float lowest) {
    if (seat.finisher != sim::ReadOffer::open || !seat.target_body || frame.view.transport) {
        return;
    }
    const Point at{seat.target_body->centre().x,
                   std::min(seat.target_body->bottom() + 26, lowest - 16 * frame.pen.zoom)};
    frame.pen.canvas.glow(at, {86, 30}, faded(colour::gold, 0.45F));
    draw_chip(frame.pen,
              {key_span(seat.prompts.of(Control::attack)), shouted("  FINISH", colour::gold)}, at,
              {15, 260, Align::centre}, colour::gold);
}

} // namespace riposte::ui

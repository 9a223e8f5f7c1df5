// A boss's name, health, morale and phase, along the top.
#include "render/dice.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr sim::Ticks boss_entrance{90};
constexpr std::size_t most_phase_pips = 8;

void draw_broken_morale(const Pen& pen, Rect row) {
    const Point middle = row.centre();
    pen.canvas.glow(middle, {150, 26}, faded(colour::morale, 0.4F));
    const float word = write(pen, {shouted("BROKEN", mixed(colour::morale, colour::white, 0.7F))},
                             middle + Point{0, 6}, {24 / pen.zoom, 200, Align::centre, true});
    render::Dice dice{3};
    const float pieces_end = word / 2 + 140;
    for (const float side : {-1.F, 1.F}) {
        const float stub = row.width / 2 - pieces_end;
        const Rect left_over{side < 0 ? row.x : row.right() - stub, row.y, stub, row.height};
        pen.canvas.fill(left_over, colour::well);
        pen.canvas.outline(render::box_path(left_over), 1.4F, colour::morale);
        for (const float along : {8.F, 34.F, 60.F, 86.F, 112.F}) {
            const Point centre{middle.x + side * (pieces_end - along),
                               middle.y + dice.between(4, 20)};
            const float degrees = dice.between(-40, 40);
            render::Path piece;
            for (const Point corner : {Point{-11, -4}, Point{8, -4}, Point{11, 4}, Point{-8, 4}}) {
                piece.push_back(centre + render::rotated(corner * (1 - along / 260), degrees));
            }
            pen.canvas.outline(piece, 3, colour::ink);
            pen.canvas.fill(piece, mixed(colour::morale, colour::white, 0.25F));
        }
    }
}

void draw_morale(const HudFrame& frame, const sim::Figure& boss, Rect row) {
    write_caption(with_zoom_at_most(frame.pen, 1.2F), "Morale", {row.x + 2, row.bottom() + 12},
                  {10, 90, Align::left, true}, colour::morale);
    if (boss.broken) {
        draw_broken_morale(frame.pen, row);
    } else {
        draw_bar(frame.pen, row, morale_bar(boss));
    }
    explain(frame, row.inset(-4), [&] { return morale_meaning(boss); });
}

// A gilt frame that ends in a spear's point, with a notch where each phase begins.
void draw_boss_health(const HudFrame& frame, const sim::Figure& boss, Rect box) {
    const Pen& pen = frame.pen;
    const Rect rim = box.inset(-5);
    const Point tip{rim.right() + 16, rim.centre().y};
    const render::Path shape{
        rim.corner(), {rim.right(), rim.y}, tip, rim.far_corner(), {rim.x, rim.bottom()}};
    pen.canvas.fill(rim, rgb(0x191629));
    pen.canvas.fill(render::Path{shape[1], tip, shape[3]}, rgb(0x191629));
    pen.canvas.fill(Rect{rim.x, rim.y - 0.7F, rim.width, 1.4F}, colour::gold);
    pen.canvas.fill(Rect{rim.x, rim.bottom() - 0.7F, rim.width, 1.4F}, colour::gold);
    pen.canvas.stroke({shape[1], tip, shape[3]}, 1.4F, colour::gold);
    draw_diamond(pen, tip + Point{2, 0}, 5, colour::gold);

    // It fills as the boss enters, but never while time stands still for a choice.
    Bar bar = health_bar(frame, boss);
    const float entered =
        share_of((frame.now.tick - frame.memory.boss_since).value, boss_entrance.value);
    if (entered < 1 && frame.view.clock == Clock::realtime) {
        bar = {bar.share * entered * (2 - entered), bar.ink};
    }
    draw_bar(pen, box, bar);
    if (const sim::Rules* rules = frame.view.rules;
        rules != nullptr && boss.entity.index() < rules->entities.size()) {
        for (const sim::Phase& phase : rules->entities[boss.entity.index()].phases) {
            pen.canvas.fill(
                Rect{box.x + box.width * share_of(phase.below_percent, 100), box.y, 2, box.height},
                colour::ink);
        }
    }
}

// Returns the width taken, leftward from `at`.
float draw_phase(const Pen& pen, const sim::ActorLook& actor, std::size_t phase, Point at) {
    constexpr float step = 16;
    const std::size_t phases =
        std::min(most_phase_pips, 1 + std::max(actor.phase_names.size(), phase));
    for (std::size_t pip = 0; pip < phases && phases > 1; ++pip) {
        const Point centre{at.x - step * (real(phases - pip) - 0.5F), at.y};
        draw_diamond(pen, centre, 7, colour::ink);
        draw_diamond(pen, centre, 5, pip <= phase ? pen.signals.foe : rgb(0x574f78));
    }
    const float pips = step * real(phases) + 8;
    const std::string title =
        phase_name_or(actor, phase, phase > 0 ? fmt::format("Phase {}", phase + 1) : "");
    return pips + write(pen, {{title, rgb(0xffc9ae), Font::italic}}, {at.x - pips, at.y},
                        {19, 240, Align::right, true});
}

} // namespace

float draw_boss_bar(const HudFrame& frame, const sim::Figure& boss) {
    const Pen pen = with_zoom_at_most(frame.pen, 1.15F);
    const sim::ActorLook& actor = actor_of(frame, boss);
    const float top = frame.screen.y;
    const Rect health{hud_centre - 268, top + 48, 600, 16};
    draw_boss_health(frame, boss, health);
    draw_morale(frame, boss, {health.x, top + 77, health.width, 9});
    draw_medallion(pen, actor, {health.x - 40, top + 58}, 31);
    const float phase = draw_phase(pen, actor, boss.phase, {health.right(), top + 28});
    write(pen, {named(actor.name)}, {health.x + 6, top + 25},
          {29, health.width - phase - 20, Align::left, true});
    return top + 106;
}

} // namespace riposte::ui

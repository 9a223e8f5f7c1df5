// People talking before a fight, after it, and at the end: one line a press.
#include "ui/menus/chrome.h"
#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <span>

namespace riposte::ui {
namespace {

// Whoever spoke last but for the hero, or else the first who will.
const sim::ActorLook* partner_in(std::span<const SpokenLine> lines, std::size_t at,
                                 const sim::ActorLook& hero) {
    const sim::ActorLook* partner = nullptr;
    for (std::size_t line = 0; line < lines.size() && (line <= at || partner == nullptr); ++line) {
        const std::optional<sim::ActorLook>& speaker = lines[line].speaker;
        partner = speaker && speaker->id != hero.id ? &*speaker : partner;
    }
    return partner;
}

void draw_speakers(const Pen& pen, const CampaignInfo& campaign, std::span<const SpokenLine> lines,
                   std::size_t at) {
    constexpr float zoom = 3.7F;
    constexpr float tallest = 490;
    const std::optional<sim::ActorLook>& speaker = lines[at].speaker;
    const bool hero_speaks = speaker && speaker->id == campaign.hero.id;
    const sim::ActorLook hero = in_shade(campaign.hero, speaker && !hero_speaks);
    draw_dressed(pen, {hero, campaign.held, campaign.worn}, {320, 640},
                 zoom_within(pen, hero, zoom, tallest));
    if (const sim::ActorLook* partner = partner_in(lines, at, campaign.hero)) {
        // One who is small stands further off, where the plate does not hide them.
        const float ground = std::clamp(250 + zoom * height_of(pen, *partner), 500.F, 640.F);
        draw_standing(pen, in_shade(*partner, hero_speaks), {960, ground},
                      zoom_within(pen, *partner, zoom, tallest), "idle", Facing::left);
    }
}

void draw_name_tab(const Pen& large, const sim::ActorLook& speaker, bool on_left, Rect plate) {
    const Pen pen = with_zoom_at_most(large, 1.2F);
    const Line name{named(speaker.name)};
    const float width = std::min(width_of(pen, name, 24), 420.F) + 92;
    const Rect tab{on_left ? plate.x + 26 : plate.right() - 26 - width, plate.y - 40, width, 40};
    const render::Path shape = render::chamfered_path(tab, 8);
    pen.canvas.fill(shape, on_left ? Paint{rgb(0x3454b8), rgb(0x1f2a66)}
                                   : Paint{rgb(0x8c2c48), rgb(0x4c1834)});
    pen.canvas.outline(shape, 4.5F, colour::ink);
    pen.canvas.outline(shape, 1.4F, colour::gold);
    draw_medallion(pen, speaker, {tab.x + 24, tab.centre().y - 4}, 27);
    write(pen, name, {tab.x + 68, tab.centre().y}, {24, width - 88});
}

void draw_spoken_line(const Pen& pen, const SpokenLine& line, bool by_hero, Rect plate) {
    draw_plate(pen, plate);
    if (line.speaker) {
        draw_name_tab(pen, *line.speaker, by_hero, plate);
    }
    write_paragraph(pen, {{line.text, colour::ivory, line.speaker ? Font::name : Font::italic}},
                    plate.grown({-40, -14}), {.size = 26, .align = Align::centre}, 0.5F);
}

Widget prompt_button(const std::string& key, const std::string& label, float x,
                     std::function<void()> press) {
    const auto paint = [key, label](const Pen& pen, Rect box, Look look) {
        draw_face(pen, box, look);
        write(with_zoom_at_most(pen, 1.3F), {key_span(key), named("  " + label, ink_for(look))},
              box.centre(), {17, box.width - 16, Align::centre});
    };
    return {label, {x, footer_y - 20, 150, 40}, paint, std::move(press)};
}

// The visit's tab is the line on show. `then` follows the last line, or a skip.
Page exchange_page(MenuState& state, const std::vector<SpokenLine>& lines,
                   const std::optional<Request>& then = {}) {
    const CampaignInfo& campaign = state.data.campaign;
    const std::size_t at = state.visits.back().tab;
    Page page{.veil = Veil::edges, .is_scene = true};
    page.back = [&state, then] {
        go_back(state);
        if (then) {
            ask_for(state, *then);
        }
    };
    const std::function<void()> on = at + 1 < lines.size() ? leaf_turner(state, false) : page.back;
    page.widgets.push_back(prompt_button(confirm_key(state), "Next", 940, on));
    page.widgets.push_back(prompt_button(back_key(state), "Skip", 780, page.back));
    page.clicked = on;
    page.clickable = state.screen;
    if (at < lines.size()) {
        page.paint = [&campaign, &lines, at](const Pen& pen) {
            const float height = 50 + 76 * pen.zoom;
            const std::optional<sim::ActorLook>& speaker = lines[at].speaker;
            pen.canvas.fill(pen.canvas.visible(), faded(colour::night, 0.3F));
            draw_speakers(pen, campaign, lines, at);
            draw_spoken_line(pen, lines[at], speaker && speaker->id == campaign.hero.id,
                             {190, 656 - height, 900, height});
        };
    }
    return page;
}

} // namespace

Page prologue_page(MenuState& state) {
    return exchange_page(state, state.data.campaign.prologue, request::March{});
}

Page aftermath_page(MenuState& state) {
    return exchange_page(state, state.data.campaign.after_talk);
}

Page ending_page(MenuState& state) {
    Page page = exchange_page(state, state.data.campaign.ending);
    page.paint = [talk = page.paint](const Pen& pen) {
        pen.canvas.glow({640, 400}, {900, 330}, faded(rgb(0xffb070), 0.45F)); // dawn
        if (talk) {
            talk(pen);
        }
    };
    return page;
}

} // namespace riposte::ui

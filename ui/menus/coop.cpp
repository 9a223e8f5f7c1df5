// Hosting and joining, and the keypad that lets a gamepad or a mouse type.
#include "ui/menus/widgets.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr std::string_view printable_letters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNO"
                                               "PQRSTUVWXYZ!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
constexpr std::string_view digits_only = printable_letters.substr(0, 10);
constexpr Rect form_box{220, page_body.y + 10, 840, page_body.height - 10};
constexpr float form_row = 62;
constexpr float form_step = 72;
constexpr const char* join_heading = "Join a friend";

void erase_last(std::string& text) {
    if (!text.empty()) {
        text.pop_back();
    }
}

void draw_entry(const Pen& pen, std::string text, std::string_view placeholder, Rect box,
                Look look) {
    pen.canvas.fill(render::chamfered_path(box, 5), colour::night);
    const Point at{box.x + 14, box.centre().y};
    const Type type{19, box.width - 32};
    float width = 0;
    if (text.empty()) {
        write(pen, {plain(std::string(placeholder), colour::dim)}, at + Point{5, 0},
              {16, type.width});
    } else {
        // The end is where the typing goes on.
        while (width_of(pen, {plain(text)}, type.size) > type.width * pen.zoom * 1.25F) {
            text.erase(0, 1);
        }
        width = write(pen, {plain(text, colour::ivory)}, at, type);
    }
    if (look == Look::focused && std::fmod(pen.seconds, 1.0) < 0.6) {
        pen.canvas.fill(Rect{at.x + width + 1, box.y + 9, 2, box.height - 18}, colour::gold);
    }
}

Rect form_row_box(const Page& page) {
    // A form of two fields starts lower than one of four.
    const float first = page.heading == join_heading ? 200 : form_box.y + 16;
    return {form_box.x, page.widgets.empty() ? first : page.widgets.back().box.y + form_step,
            form_box.width, form_row};
}

void add_field(Page& page, MenuState& state, const TextField& field, std::string_view placeholder,
               std::string help) {
    Widget widget{
        .label = field.label, .box = form_row_box(page), .field = field, .help = std::move(help)};
    const auto open_keypad = [&state, field] {
        state.keypad = field;
        go_to(state, Screen::keypad);
    };
    widget.paint = [field, placeholder](const Pen& pen, Rect box, Look look) {
        draw_face(pen, box, look);
        write(pen, {plain(field.label, ink_for(look))}, {box.x + 22, box.centre().y}, {17, 190});
        draw_entry(pen, *field.text, placeholder,
                   {box.x + 220, box.y + 8, box.width - 300, box.height - 16}, look);
        for (int key = 0; key < 12; ++key) {
            pen.canvas.fill(Rect{box.right() - 58 + 9 * real(key % 4),
                                 box.centre().y - 12 + 9 * real(key / 4), 7, 7},
                            look == Look::focused ? colour::gold : colour::dim);
        }
    };
    widget.press = [&state, open_keypad, next = page.widgets.size() + 1] {
        if (state.device == Device::pad) {
            open_keypad();
        } else {
            state.visits.back().focus = next;
        }
    };
    widget.pointed = [open_keypad, keys = widget.box.right() - 76](float x) {
        if (x >= keys) {
            open_keypad();
        }
    };
    widget.erase = [text = field.text] { erase_last(*text); };
    page.widgets.push_back(std::move(widget));
}

// The form's button, and under it why the last try failed or else what to expect.
void finish_form(Page& page, const NetForm& net, Choice choice, std::string about) {
    const Rect row = form_row_box(page);
    page.widgets.push_back(
        button(std::move(choice), {row.x + 220, row.y + 6, row.width - 440, row.height}));
    page.paint = [&net, about = std::move(about), top = row.bottom() + 30](const Pen& pen) {
        if (net.busy) {
            draw_placard(
                pen, {icon_span("glyph_wait", colour::gold), plain("Calling " + net.address + "…")},
                top, {17, 780});
        } else if (!net.error.empty()) {
            draw_placard(pen, {strong(net.error, colour::warning)}, top, {16, 780},
                         colour::warning);
        } else {
            write_paragraph(pen, {quiet(about)},
                            {form_box.x, top, form_box.width, page_body.bottom() - top},
                            {.size = 16, .align = Align::centre});
        }
    };
}

std::size_t cycled(std::size_t index, int way, std::size_t count) {
    return (index + (way > 0 ? 1 : count - 1)) % count;
}

void add_chooser(Page& page, std::string label, std::string value,
                 const std::function<void(int)>& adjust) {
    page.widgets.push_back(dial({.label = std::move(label),
                                 .value = std::move(value),
                                 .adjust = adjust,
                                 .press = [adjust] { adjust(1); }},
                                form_row_box(page)));
}

struct WayToPlay {
    const char* name;
    const char* about;
    std::size_t figures;
};

void draw_way(const Pen& pen, const MenuData& data, const WayToPlay& way, Rect box, Look look) {
    const float x = box.centre().x;
    draw_face(pen, box, look);
    for (std::size_t index = 0; index < way.figures && !data.worlds.empty(); ++index) {
        draw_standing(pen, data.worlds[index % data.worlds.size()].hero,
                      {x + 130 * (real(index) - real(way.figures - 1) / 2), box.y + 226}, 1.6F);
    }
    draw_flourish(pen, {x, box.y + 252}, box.width - 120,
                  look == Look::focused ? colour::gold : colour::trim);
    write(pen, {named(way.name, ink_for(look))}, {x, box.y + 286},
          {30, box.width - 40, Align::centre});
    write_paragraph(pen, {quiet(way.about)},
                    {box.x + 30, box.y + 318, box.width - 60, box.height - 328},
                    {.size = 16, .align = Align::centre});
}

} // namespace

Page coop_page(MenuState& state) {
    Page page{.heading = "Co-op", .subheading = "Up to four, and anyone may come or go mid-fight"};
    const auto add_way = [&](WayToPlay way, Screen screen, float x) {
        page.widgets.push_back(
            {.label = way.name,
             .box = {x, page_body.y + 4, 564, 410},
             .paint = [&data = state.data, way](const Pen& pen, Rect box,
                                                Look look) { draw_way(pen, data, way, box, look); },
             .press =
                 [&state, screen] {
                     state.data.net.error.clear();
                     go_to(state, screen);
                 }});
    };
    add_way({"Host a fight", "Pick a fight, then give your friends your address and the code.", 3},
            Screen::host, page_body.x);
    add_way({"Join a friend",
             "Type their address and code. You arrive watching, and join when you like.", 1},
            Screen::join, page_body.right() - 564);
    page.paint = [](const Pen& pen) {
        draw_placard(pen,
                     {strong("On one couch:  ", colour::gold),
                      plain("start any fight, and press a button on another gamepad to walk in.")},
                     556, {17, 1080});
    };
    return page;
}

Page host_page(MenuState& state) {
    const std::vector<WorldCard>& worlds = state.data.worlds;
    NetForm& net = state.data.net;
    Page page{.heading = "Host a fight"};
    if (state.world >= worlds.size() || worlds[state.world].encounters.empty()) {
        const auto playable =
            std::find_if(worlds.begin(), worlds.end(),
                         [](const WorldCard& world) { return !world.encounters.empty(); });
        if (playable == worlds.end()) {
            return {.heading = "There is no fight to host"};
        }
        state.world = static_cast<std::size_t>(playable - worlds.begin());
    }
    const WorldCard& world = worlds[state.world];
    state.hosted_encounter = std::min(state.hosted_encounter, world.encounters.size() - 1);
    add_chooser(page, "World", world.name, [&state, &worlds](int way) {
        do {
            state.world = cycled(state.world, way, worlds.size());
        } while (worlds[state.world].encounters.empty());
        state.hosted_encounter = 0;
    });
    add_chooser(
        page, "Fight", world.encounters[state.hosted_encounter].name, [&state, &world](int way) {
            state.hosted_encounter = cycled(state.hosted_encounter, way, world.encounters.size());
        });
    add_field(page, state, {"Port", &net.port, digits_only, 5}, "The usual one",
              "A UDP port. Friends beyond your own network need it forwarded to this computer.");
    add_field(page, state, {"Code", &net.code, printable_letters, 32}, "Made up for you",
              "Only those who give this code get in.");
    finish_form(
        page, net,
        {"Start hosting",
         [&state] {
             state.data.net.error.clear();
             ask_for(state, RequestKind::host, state.hosted_encounter);
         }},
        "The fight begins at once, and shows the port and the code. Nothing is announced on "
        "the network: friends need your address.");
    return page;
}

Page join_page(MenuState& state) {
    NetForm& net = state.data.net;
    Page page{.heading = join_heading};
    add_field(page, state, {"Address", &net.address, printable_letters, 253},
              "Such as 192.168.1.20",
              "The host's name or address, with :PORT after it if they changed the port.");
    add_field(page, state, {"Code", &net.code, printable_letters, 32}, "Shown on the host's screen",
              "");
    const auto join = [&state, &net] {
        net.error = net.address.empty() ? "Type the host's address first." : "";
        ask_for(state, net.address.empty() ? RequestKind::sound_refuse : RequestKind::join);
    };
    finish_form(page, net,
                net.busy ? asking(state, "Cancel", RequestKind::cancel_join) : Choice{"Join", join},
                "You arrive watching, far from the fight, and nobody can strike you until you join "
                "in. The host sends the world, so you need no copy of it.");
    return page;
}

Page keypad_page(MenuState& state) {
    constexpr std::array<std::string_view, 4> lower{"1234567890", "qwertyuiop",
                                                    "asdfghjkl:", "zxcvbnm-_."};
    constexpr std::array<std::string_view, 4> upper{"1234567890", "QWERTYUIOP",
                                                    "ASDFGHJKL:", "ZXCVBNM-_."};
    const TextField& field = state.keypad;
    Page page{.heading = field.label};
    if (field.text == nullptr) {
        return page;
    }
    const bool shifted = state.visits.back().tab == 1;
    const auto erase = [&field] { erase_last(*field.text); };
    float y = form_box.y + 100;
    for (const std::string_view row : shifted ? upper : lower) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string letter(1, row[column]);
            const bool taken = field.letters.find(letter) != std::string_view::npos;
            const auto paint = [letter, taken](const Pen& pen, Rect box, Look look) {
                draw_face(pen, box, look);
                write(pen, {plain(letter, taken ? ink_for(look) : rgb(0x4a455f))}, box.centre(),
                      {24, box.width, Align::centre});
            };
            const auto type = [&field, letter] { type_into(field, letter); };
            page.widgets.push_back({.label = letter,
                                    .box = {form_box.x + 85 * real(column), y, 75, 68},
                                    .paint = paint,
                                    .press = taken ? type : std::function<void()>()});
        }
        y += 78;
    }
    add_button_row(
        page,
        {{shifted ? "Small letters" : "Capitals", [&state] { state.visits.back().tab ^= 1U; }},
         {"Erase", erase},
         {"Done", [&state] { go_back(state); }}},
        {form_box.x, y + 6, form_box.width, 64});
    for (Widget& widget : page.widgets) {
        widget.erase = erase;
        widget.field = field;
    }
    page.paint = [&field](const Pen& pen) {
        const Rect box{form_box.x, form_box.y, form_box.width, 78};
        draw_plate(pen, box);
        draw_entry(pen, *field.text, "", box.inset(12), Look::focused);
    };
    return page;
}

} // namespace riposte::ui

#include "ui/menus/text_entry.h"

#include "render/unicode.h"
#include "support/text.h"
#include "ui/menus/widgets.h"

#include <array>
#include <cmath>
#include <utility>

namespace riposte::ui {
namespace {

constexpr Rect keypad_box{220, page_body.y + 10, 840, page_body.height - 10};

struct KeypadLayer {
    const char* name;
    std::array<std::string_view, 4> rows;
};

// The last is only for a field that takes such letters.
constexpr std::array<KeypadLayer, 3> keypad_layers{{
    {"Small letters", {"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm-_."}},
    {"Capitals", {"1234567890", "QWERTYUIOP", "ASDFGHJKL:", "ZXCVBNM-_."}},
    {"Accents", {"àáâãäåæçčð", "èéêëìíîïłñ", "òóôõöøœßšş", "ùúûüýžÅÉÖØ"}},
}};

// Text copied from a page or a chat often carries these, unseen.
bool is_stray_mark(char32_t code) {
    return std::u32string_view(U"\u200b\u200e\u200f\u2028\u2029\ufeff").find(code) !=
           std::u32string_view::npos;
}

// The letter as the field stores it, or nothing if the field refuses it.
std::string accepted(Letters letters, const Letter& letter) {
    if (letter.broken || steers_a_terminal(letter.code) || is_stray_mark(letter.code)) {
        return {};
    }
    const char32_t plain = render::plain_form_of(letter.code);
    switch (letters) {
    case Letters::digits:
        return plain >= U'0' && plain <= U'9' ? utf8_of(plain) : "";
    case Letters::address:
        return plain != U' ' ? utf8_of(plain) : "";
    case Letters::any_but_space:
        return plain != U' ' ? utf8_of(letter.code) : "";
    case Letters::any:
        break;
    }
    return utf8_of(letter.code);
}

bool accepts(const TextField& field, std::string_view letter) {
    return !accepted(field.letters, pop_letter(letter)).empty();
}

void erase_last(std::string& text) {
    text = valid_utf8(text);
    if (!text.empty()) {
        text.resize(text.size() - render::graphemes_of(text).back().size());
    }
}

// `composing` is what an input method is still making up; it follows the text, underlined.
void draw_entry(const Pen& pen, const std::string& typed, const std::string& composing,
                std::string_view placeholder, Rect box, Look look) {
    pen.canvas.fill(render::chamfered_path(box, 5), colour::night);
    const std::string whole = valid_utf8(typed + composing);
    const bool reversed = render::direction_of(whole) == render::Direction::right_to_left;
    const float way = reversed ? -1 : 1;
    const Point at{reversed ? box.right() - 14 : box.x + 14, box.centre().y};
    const Type type{19, box.width - 32, reversed ? Align::right : Align::left};
    float width = 0;
    if (whole.empty()) {
        write(pen, {plain(std::string(placeholder), colour::dim)}, at + Point{5, 0},
              {16, type.width});
    } else {
        // A long text loses its start. `write` shrinks what is up to a quarter too wide.
        const auto from = [&whole](std::string_view grapheme) {
            return Line{plain({grapheme.data(), whole.data() + whole.size()}, colour::ivory)};
        };
        const std::vector<std::string_view> graphemes = render::graphemes_of(whole);
        const auto first = std::partition_point(
            graphemes.begin(), graphemes.end() - 1, [&](std::string_view grapheme) {
                return width_of(pen, from(grapheme), type.size) > type.width * 1.25F;
            });
        width = write(pen, from(*first), at, type);
    }
    const float caret = at.x + way * (width + 2);
    const float underlined = std::min(width, width_of(pen, {plain(composing)}, type.size));
    pen.canvas.fill(Rect{reversed ? caret : caret - underlined, box.bottom() - 7, underlined, 1.5F},
                    colour::gold);
    if (look == Look::focused && std::fmod(pen.seconds, 1.0) < 0.6) {
        pen.canvas.fill(Rect{caret - 1, box.y + 9, 2, box.height - 18}, colour::gold);
    }
}

void draw_keypad_sign(const Pen& pen, Point corner, Look look) {
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            pen.canvas.fill(Rect{corner.x + 9 * real(column), corner.y + 9 * real(row), 7, 7},
                            look == Look::focused ? colour::gold : colour::dim);
        }
    }
}

Widget keypad_key(const TextField& field, const std::string& letter, Rect place) {
    const bool taken = accepts(field, letter);
    const auto paint = [letter, taken](const Pen& pen, Rect box, Look look) {
        draw_face(pen, box, look);
        write(pen, {plain(letter, taken ? ink_for(look) : rgb(0x4a455f))}, box.centre(),
              {24, box.width, Align::centre});
    };
    const auto type = [&field, letter] { type_into(field, letter); };
    return {.label = letter,
            .box = place,
            .paint = paint,
            .press = taken ? type : std::function<void()>()};
}

} // namespace

void type_into(const TextField& field, std::string_view typed) {
    std::string added;
    // One letter past the limit shows whether the last character that fits is whole.
    while (!typed.empty() && added.size() <= field.most_bytes) {
        added += accepted(field.letters, pop_letter(typed));
    }
    for (const std::string_view grapheme : render::graphemes_of(added)) {
        if (field.text->size() + grapheme.size() > field.most_bytes) {
            return;
        }
        field.text->append(grapheme);
    }
}

void add_field(Page& page, MenuState& state, const TextField& field, std::string_view placeholder,
               Rect place) {
    Widget widget{.label = field.label, .box = place, .field = field};
    const auto open_keypad = [&state, field] {
        state.keypad = field;
        go_to(state, Screen::keypad);
    };
    widget.paint = [&state, field, placeholder](const Pen& pen, Rect box, Look look) {
        draw_face(pen, box, look);
        write(pen, {plain(field.label, ink_for(look))}, {box.x + 22, box.centre().y}, {17, 190});
        draw_entry(pen, *field.text, look == Look::focused ? state.composing : "", placeholder,
                   {box.x + 220, box.y + 8, box.width - 300, box.height - 16}, look);
        draw_keypad_sign(pen, {box.right() - 58, box.centre().y - 12}, look);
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

Page keypad_page(MenuState& state) {
    const TextField& field = state.keypad;
    Page page{.heading = field.label};
    if (field.text == nullptr) {
        return page;
    }
    const std::size_t layer = state.visits.back().tab;
    float y = keypad_box.y + 100;
    for (const std::string_view row : keypad_layers.at(layer).rows) {
        float x = keypad_box.x;
        for (const std::string_view letter : render::graphemes_of(row)) {
            page.widgets.push_back(keypad_key(field, std::string(letter), {x, y, 75, 68}));
            x += 85;
        }
        y += 78;
    }
    const std::size_t next = (layer + 1) % (keypad_layers.size() - (accepts(field, "é") ? 0 : 1));
    const auto erase = [&field] { erase_last(*field.text); };
    add_button_row(
        page,
        {{keypad_layers.at(next).name, [&state, next] { state.visits.back().tab = next; }},
         {"Erase", erase},
         going_back(state, "Done")},
        {keypad_box.x, y + 6, keypad_box.width, 64});
    for (Widget& widget : page.widgets) {
        widget.erase = erase;
        widget.field = field;
    }
    page.paint = [&state, &field](const Pen& pen) {
        const Rect box{keypad_box.x, keypad_box.y, keypad_box.width, 78};
        draw_dark_ground(pen, Rect{box.x, box.y, box.width, 482}.inset(-10));
        draw_plate(pen, box);
        draw_entry(pen, *field.text, state.composing, "", box.inset(12), Look::focused);
    };
    return page;
}

} // namespace riposte::ui

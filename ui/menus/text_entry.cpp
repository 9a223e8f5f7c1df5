#include "ui/menus/text_entry.h"

#include "ui/menus/widgets.h"

#include <bit>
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

bool continues_a_letter(char byte) {
    return std::countl_one(static_cast<unsigned char>(byte)) == 1;
}

std::vector<std::string_view> letters_of(std::string_view text) {
    std::vector<std::string_view> letters;
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && continues_a_letter(text[length])) {
            ++length;
        }
        letters.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return letters;
}

// A clipboard can hold any bytes.
bool is_printable_letter(std::string_view letter) {
    if (letter.size() == 1) {
        return letter >= " " && letter <= "~";
    }
    const int promised = std::countl_one(static_cast<unsigned char>(letter[0]));
    return std::cmp_equal(promised, letter.size()) && letter >= "\u00a0" && letter <= "\U0010ffff";
}

bool takes_letter(const TextField& field, std::string_view letter) {
    if (!is_printable_letter(letter)) {
        return false;
    }
    switch (field.letters) {
    case Letters::digits:
        return letter >= "0" && letter <= "9";
    case Letters::ascii_but_space:
        return letter.size() == 1 && letter != " ";
    case Letters::any_but_space:
        return letter != " " && letter != "\u00a0";
    case Letters::any:
        break;
    }
    return true;
}

void erase_last(std::string& text) {
    if (!text.empty()) {
        text.resize(text.size() - letters_of(text).back().size());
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
        // The end is where the typing goes on. `write` shrinks what is up to a quarter too wide.
        while (width_of(pen, {plain(text)}, type.size) > type.width * 1.25F) {
            text.erase(0, letters_of(text).front().size());
        }
        width = write(pen, {plain(text, colour::ivory)}, at, type);
    }
    if (look == Look::focused && std::fmod(pen.seconds, 1.0) < 0.6) {
        pen.canvas.fill(Rect{at.x + width + 1, box.y + 9, 2, box.height - 18}, colour::gold);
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
    const bool taken = takes_letter(field, letter);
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
    for (const std::string_view letter : letters_of(typed)) {
        if (!takes_letter(field, letter)) {
            continue;
        }
        if (field.text->size() + letter.size() > field.most_bytes) {
            return;
        }
        field.text->append(letter);
    }
}

void add_field(Page& page, MenuState& state, const TextField& field, std::string_view placeholder,
               Rect place) {
    Widget widget{.label = field.label, .box = place, .field = field};
    const auto open_keypad = [&state, field] {
        state.keypad = field;
        go_to(state, Screen::keypad);
    };
    widget.paint = [field, placeholder](const Pen& pen, Rect box, Look look) {
        draw_face(pen, box, look);
        write(pen, {plain(field.label, ink_for(look))}, {box.x + 22, box.centre().y}, {17, 190});
        draw_entry(pen, *field.text, placeholder,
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
        for (const std::string_view letter : letters_of(row)) {
            page.widgets.push_back(keypad_key(field, std::string(letter), {x, y, 75, 68}));
            x += 85;
        }
        y += 78;
    }
    const std::size_t next =
        (layer + 1) % (keypad_layers.size() - (takes_letter(field, "é") ? 0 : 1));
    const auto erase = [&field] { erase_last(*field.text); };
    add_button_row(
        page,
        {{keypad_layers.at(next).name, [&state, next] { state.visits.back().tab = next; }},
         {"Erase", erase},
         {"Done", [&state] { go_back(state); }}},
        {keypad_box.x, y + 6, keypad_box.width, 64});
    for (Widget& widget : page.widgets) {
        widget.erase = erase;
        widget.field = field;
    }
    page.paint = [&field](const Pen& pen) {
        const Rect box{keypad_box.x, keypad_box.y, keypad_box.width, 78};
        draw_plate(pen, box);
        draw_entry(pen, *field.text, "", box.inset(12), Look::focused);
    };
    return page;
}

} // namespace riposte::ui

// The widgets that every panel is made of. Sizes are in units, a pixel each at 1280x720.
// Words never reach Dear ImGui as a format or as an id, so a pack's text is only ever text.
#pragma once

#include "render/canvas.h"
#include "ui/inspector/backend.h"
#include "ui/inspector/theme.h"

#include <deque>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace riposte::ui::inspector {

using render::Align;

inline constexpr float line_height = 16;

struct Ink {
    ImU32 colour = tint::text;
    Face face = Face::regular;
    Align align = Align::left;
    float room = 0; // longer words end in an ellipsis; 0 is up to the row's end
};

inline constexpr Ink quiet_ink{.colour = tint::quiet};
inline constexpr Ink bold_ink{.face = Face::bold};

enum class Lit : std::uint8_t { no, yes, disabled };
constexpr Lit lit_if(bool on) {
    return on ? Lit::yes : Lit::no;
}
constexpr Lit enabled_if(bool possible) {
    return possible ? Lit::no : Lit::disabled;
}

class Pen;

// A strip across a panel. Places along it are units from its left end.
struct Row {
    Pen* pen = nullptr;
    ImVec2 corner;
    float width = 0;
    float height = 0;
    bool visible = false;
    bool hovered = false;
    bool clicked = false;

    [[nodiscard]] ImVec2 at(float x, float y) const; // in pixels
    [[nodiscard]] Row part(float x, float part_width) const;
    [[nodiscard]] Row band(float y, float band_height) const;
    [[nodiscard]] float pointer_x() const;
    [[nodiscard]] bool under_pointer() const;

    void fill(ImU32 colour) const;
    void outline(ImU32 colour) const;
    void meter(int amount, int most, ImU32 colour) const;
    // Returns where the next words start.
    float text(float x, std::string_view words, const Ink& ink = {}) const;
    void centred(std::string_view words, Ink ink = {}) const;
    float key(float x, ImU32 colour, std::string_view words) const; // a swatch and its meaning
    void icon(float x, std::string_view name, float size, ImU32 colour = colour_of(0xffffff)) const;
    void portrait(float x, const sim::ActorLook& actor) const;
    void tip(std::string_view words) const; // shown while the pointer is over it

    // Each of these fills the row. `name` is what Gui::locate knows it by.
    [[nodiscard]] Row control(std::string_view name) const;
    [[nodiscard]] bool button(std::string_view name, std::string_view label, Lit lit) const;
    [[nodiscard]] bool button(std::string_view label, Lit lit = Lit::no) const;
    bool checkbox(std::string_view label, bool& on) const;
    // True when an edit is finished, by Enter or by leaving the field.
    bool field(std::string_view name, const char* hint, std::string& words) const;
    // With a `filter` to keep the letters in, a long list can be narrowed by typing.
    [[nodiscard]] std::optional<std::size_t> choice(std::string_view name, std::string_view shown,
                                                    std::span<const std::string> options,
                                                    const Ink& ink = {},
                                                    std::string* filter = nullptr) const;
};

// Each makes a window in a box of pixels. A panel has a background, a border and padding, and the
// other is one bare row that fills the box.
void in_panel(Pen& pen, const char* id, render::Rect box, const std::function<void()>& draw);
void in_whole(Pen& pen, const char* id, render::Rect box,
              const std::function<void(const Row&)>& draw, ImGuiWindowFlags flags = 0);
float scale_for(render::Point output_pixels); // pixels a unit

class Pen {
public:
    explicit Pen(render::Canvas& canvas) : canvas_(&canvas) {}

    void begin_frame(float scale, const Faces& faces);
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] float measure(std::string_view words, Face face = Face::regular) const;
    // Whether ImGui's own font has every letter. The canvas draws and shapes any other text.
    [[nodiscard]] bool in_atlas(std::string_view words) const;
    [[nodiscard]] float height_left() const;

    Row row(float height = line_height); // the next one down the current panel
    Row row_at(render::Rect pixels);
    Row list_row(std::string_view name, Lit lit, float height = line_height);
    Row striped_row(std::size_t index, float height = line_height);
    void gap(float height = 4);
    void rule();
    bool section(std::string_view name, std::string_view title); // whether it is unfolded
    void paragraph(std::string_view words, ImU32 colour = tint::quiet);
    // Calls `draw` for those of `count` rows of one height that are in sight.
    void rows(std::size_t count, float height, const std::function<void(std::size_t)>& draw);
    // Calls `draw` with a cell for each of an enum's values.
    template <class Enum, class Draw>
    void grid(std::size_t columns, float height, const Draw& draw) {
        Row line;
        for (std::size_t index = 0; index < sim::count_of<Enum>; ++index) {
            line = index % columns == 0 ? row(height) : line;
            const float width = line.width / static_cast<float>(columns);
            draw(line.part(width * static_cast<float>(index % columns), width),
                 static_cast<Enum>(index));
        }
    }
    // A part of the panel that scrolls by itself.
    void scrolling(const char* id, float height, const std::function<void()>& draw);

    void write(ImVec2 left_middle, std::string_view words, const Ink& ink);
    void paint(ImVec2 centre, float size,
               std::function<void(render::Canvas&, render::Point, float)> picture);
    void mark(std::string_view control); // names the latest ImGui item

    [[nodiscard]] std::optional<render::Point> locate(std::string_view control) const;
    [[nodiscard]] const std::string& transcript() const { return transcript_; }

    render::Rect edited_field; // in pixels: the latest to have the keyboard

private:
    [[nodiscard]] render::TextStyle style_of(const Ink& ink) const; // for the canvas, in our units

    render::Canvas* canvas_;
    float scale_ = 1;
    Faces faces_{};
    std::deque<std::function<void()>> pictures_; // ImGui holds their addresses until it renders
    std::map<std::string, render::Point, std::less<>> controls_;
    std::string transcript_;
};

} // namespace riposte::ui::inspector

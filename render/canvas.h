// Anti-aliased 2D drawing over SDL_Renderer, in logical units, crisp at any window size.
// Shapes, pictures and words are rasterised once and then cached, so drawing the same thing again
// is cheap wherever it moves. Fade with `set_opacity` rather than with a colour that changes.
#pragma once

#include "render/shapes.h"
#include "render/unicode.h"
#include "sim/vocabulary.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

struct SDL_Renderer;

namespace riposte::sim {
struct ActorLook;
}

namespace riposte::render {

class Art;
class Textures;
class Typesetter;

// The first three are Inter; the rest are EB Garamond.
RIPOSTE_ENUM(Font, regular, medium, bold, name, display, italic)
enum class Align : std::uint8_t { left, centre, right };

enum class Facing : std::uint8_t { right, left };

struct TextStyle {
    float size = 14; // the em, as in CSS
    Rgba colour;
    Font font = Font::regular;
    Align align = Align::left;
    float outline = 0;                        // the width of an ink rim
    float tracking = 0;                       // added between letters
    float slant = 0;                          // 0.2 leans like an italic
    Direction direction = Direction::neutral; // of the line round it; neutral follows the words
};

// Part of a paragraph: words in one font, or a gap of that width for an icon.
struct TextRun {
    std::string_view words;
    Font font = Font::regular;
    float gap = 0;
};
struct RunPiece {
    std::size_t run = 0; // its index
    std::string words;
};
using WrappedText = std::vector<std::vector<RunPiece>>; // by line, then in reading order

struct Capture {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels; // row by row
};

class Canvas {
public:
    // Throws std::runtime_error, naming what is missing, without the fonts or the assets.
    // The renderer must outlive the canvas, and have no logical size or scale set.
    Canvas(SDL_Renderer* renderer, const std::string& assets_folder);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    // Fits the screen into the middle of the renderer's output, and clears it all.
    void begin_frame();
    // From the next frame on, fits it into this box of the output's pixels instead.
    void set_viewport(std::optional<Rect> pixels);
    // Leaves the renderer unclipped, for whatever draws next. It does not present.
    void end_frame();
    // Call on SDL_RENDER_DEVICE_RESET and SDL_RENDER_TARGETS_RESET.
    void reset();
    // A pack's own figures/, props/ and icons/, looked in first. Scene::set_stage calls it.
    void set_art_folder(const std::string& folder);
    // What was wrong with any art asked for since the last call, each naming its file.
    [[nodiscard]] std::vector<std::string> drain_art_problems();
    // The whole output as drawn so far; call it before presenting.
    [[nodiscard]] Capture capture() const;

    // All that can be drawn on: `whole_screen`, and more round it in a wider or taller window.
    [[nodiscard]] Rect visible() const;
    // Pixels are the renderer's output, which on a high-DPI screen outnumber the window's points.
    [[nodiscard]] float scale() const;
    [[nodiscard]] Point to_logical(Point pixel) const;
    [[nodiscard]] Point to_pixel(Point logical) const;

    void set_clip(std::optional<Rect> clip);
    void set_opacity(float opacity); // of all that follows; begin_frame restores 1
    [[nodiscard]] float opacity() const;

    // A square-cornered box, snapped to pixels: the cheap way to draw bars, rules and veils.
    void fill(Rect box, const Paint& paint);
    // Any outline from shapes.h, or your own.
    void fill(const Path& outline, const Paint& paint);
    void stroke(const Path& line, float width, const Paint& paint);     // open, with round ends
    void outline(const Path& outline, float width, const Paint& paint); // closed
    void glow(Point centre, Point radii, Rgba colour);                  // soft, fading outward

    // icons/NAME.svg, multiplied by `tint`. False, and nothing drawn, when there is no such icon.
    bool icon(std::string_view name, Point centre, float size, Rgba tint = {});
    // The pack's FOLDER/NAME.svg, such as a map, as large as fits the box. False as for an icon.
    bool picture(std::string_view folder, std::string_view name, Rect box);
    // props/NAME.svg, with its ground point at `ground`.
    bool prop(std::string_view name, Point ground, float zoom = 1);
    // Head and shoulders, cut to a disc.
    void portrait(const sim::ActorLook& actor, Point centre, float radius);
    // The whole figure in a pose of poses.yaml; about 110 tall at zoom 1.
    void figure(const sim::ActorLook& actor, Point ground, float zoom,
                std::string_view pose = "idle", Facing facing = Facing::right);

    // One line of UTF-8. `at.y` is the middle of a capital letter. Returns the width.
    float text(std::string_view words, Point at, const TextStyle& style);
    [[nodiscard]] float measure(std::string_view words, const TextStyle& style) const;
    // Breaks at newlines, where the script allows, and inside a word that is too long for a line.
    // A line keeps the space that it ends in, which may reach past `width`.
    [[nodiscard]] WrappedText wrap(std::span<const TextRun> runs, float size, float width) const;
    // The words, cut short with an ellipsis if they are wider than `width`.
    [[nodiscard]] std::string shorten(std::string_view words, float width,
                                      const TextStyle& style) const;

    // For the rest of render/.
    [[nodiscard]] Art& art();
    [[nodiscard]] Textures& textures();
    [[nodiscard]] Typesetter& type();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace riposte::render

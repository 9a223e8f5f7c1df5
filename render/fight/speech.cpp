// What a fighter says, in a bubble beside its head.
#include "render/fight/frame.h"

namespace riposte::render {
namespace {

constexpr float speech_size = 17;
constexpr float widest_speech = 250;
constexpr std::size_t most_speech_lines = 5; // the log has the whole of a longer one
constexpr Point bubble_margin{12, 8};

std::vector<std::string> lines_of(const Canvas& canvas, const std::string& text,
                                  const TextStyle& style, float width) {
    const std::array runs{TextRun{text, style.font}};
    std::vector<std::string> lines;
    for (const std::vector<RunPiece>& pieces : canvas.wrap(runs, style.size, width)) {
        if (lines.size() == most_speech_lines) {
            lines.back() += "…";
            break;
        }
        lines.push_back(pieces.empty() ? "" : pieces.front().words);
    }
    return lines;
}

// It goes behind the speaker, away from whoever it faces, unless the screen ends there.
void draw_bubble(const Frame& frame, const SceneState& scene, const Actor& actor) {
    Canvas& canvas = frame.canvas;
    const float zoom = scene.text_zoom();
    const TextStyle style{.size = speech_size * zoom,
                          .colour = palette::ink,
                          .font = Font::name,
                          .align = Align::centre};
    const std::vector<std::string> lines =
        lines_of(canvas, actor.speech.text, style, widest_speech * zoom);
    const float step = std::round(style.size * 1.18F);
    Point size{0, step * static_cast<float>(lines.size())};
    for (const std::string& line : lines) {
        size.x = std::max(size.x, std::ceil(canvas.measure(line, style)));
    }
    const Point half = size / 2.0F + bubble_margin;
    const Point head = canvas.textures().snap(
        frame.to_screen(frame.feet_of(actor) - Point{0, actor.height() * 0.8F}));
    const float gap = std::round(actor.girth() * frame.lens.zoom * 0.8F) + 22;
    // Between the log and the HUD's bottom row.
    const Rect speech_frame = canvas.visible().grown({-8, -95}).moved({0, -11});
    float side = actor.speech.to_the_left ? -1.0F : 1.0F;
    side *=
        speech_frame.contains({head.x + side * (gap + 2 * half.x), speech_frame.y}) ? 1.0F : -1.0F;
    const Point centre{head.x + side * (gap + half.x),
                       std::max(speech_frame.y + half.y,
                                std::min(head.y - half.y, speech_frame.bottom() - half.y))};
    const Path body = rounded_path(box_around(centre, half), 10);
    const Point root{centre.x - side * (half.x - 4), centre.y + half.y - 14};
    const Path tail{root - Point{0, 7}, root + Point{-side * 20, 14}, root + Point{0, 7}};
    canvas.set_opacity(progress_of(actor.speech.ticks_left, 12));
    canvas.outline(tail, 3.4F, palette::ink);
    canvas.outline(body, 3.4F, palette::ink);
    canvas.fill(tail, rgb(0xefe3c6));
    canvas.fill(body, {palette::ivory, rgb(0xe8dab8)});
    float y = centre.y - size.y / 2 + step / 2;
    for (const std::string& line : lines) {
        canvas.text(line, {centre.x, y}, style);
        y += step;
    }
    canvas.set_opacity(1);
}

} // namespace

void draw_speech(const Frame& frame, const SceneState& scene) {
    constexpr int most_bubbles = 4;
    int bubbles = 0;
    for (const auto& [number, actor] : scene.actors) {
        if (actor.speech.ticks_left > 0 && frame.sees(actor.chest(), 0) &&
            bubbles++ < most_bubbles) {
            draw_bubble(frame, scene, actor);
        }
    }
}

} // namespace riposte::render

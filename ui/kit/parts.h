// The plates, bars and medallions that the HUD and the menus are made of.
#pragma once

#include "sim/stage.h"
#include "ui/kit/text.h"

namespace riposte::ui {

// A dark plate with cut corners and a brass edge.
void draw_plate(const Pen& pen, Rect box, Rgba accent = colour::gold);
// A plate with a caption and a rule. Returns the room below them.
Rect draw_section(const Pen& pen, std::string_view caption, Rect box, float margin,
                  Rgba accent = colour::gold);
// A small plate round one line. `at` is aligned as the type says. Returns the width.
float draw_chip(const Pen& pen, const Line& line, Point at, Type type, Rgba edge = colour::trim);
// A plate round a paragraph, centred on the screen from `top`. Returns its height.
float draw_placard(const Pen& pen, const Line& line, float top, Type type,
                   Rgba accent = colour::gold);
Rect placard_box(const Pen& pen, const Line& line, float top, Type type);
// A line that fades at both ends, with a diamond at its middle.
void draw_flourish(const Pen& pen, Point centre, float width, Rgba ink = colour::gold);
// A band with a notch in each end, for a name.
void draw_ribbon(const Pen& pen, Rect box, float notch, const Paint& paint, Rgba edge);
void draw_rule(const Pen& pen, Point from, float width);
void draw_diamond(const Pen& pen, Point centre, float radius, Rgba ink);
void draw_brackets(const Pen& pen, Rect box); // round what has the focus

struct Bar {
    float share = 0;
    Rgba ink;
    int segments = 1;
    float trail = 0;  // where it lately stood: the part just lost shows pale
    float shield = 0; // a further share, after `share`
    float mark = 0;   // a share at which something happens; 0 has none
};
void draw_bar(const Pen& pen, Rect box, const Bar& bar);

// A portrait in a ring.
void draw_medallion(const Pen& pen, const sim::ActorLook& actor, Point centre, float radius,
                    Rgba ring = colour::gold);
void draw_disc(const Pen& pen, Point centre, float radius, const Paint& paint);
// A pack's icon, or a plain one when it has none.
void draw_maneuver_icon(const Pen& pen, const std::string& icon, Point centre, float size,
                        Rgba tint = {});

} // namespace riposte::ui

// What the editor's panels share: the pack, what the designer has picked, and the panels
// themselves.
#pragma once

#include "ui/editor/editor.h"
#include "ui/inspector/pen.h"

#include <map>

namespace riposte::ui::editor {

using namespace inspector;
using yaml::Change;
using yaml::Data;
using yaml::KeyPath;
using yaml::Steps;

RIPOSTE_ENUM(Tool, select, wall, water, pit, zone, circle, door, prop, lever, brazier, ally, foe)
RIPOSTE_ENUM(Report, waves, findings, sweep)

// A place for a value in a form.
struct Slot {
    const yaml::Type* type = nullptr;
    KeyPath path;
    const yaml::Key* key = nullptr; // null in a list or a dictionary
    Change change = Change::set;    // insert, for a list's new entry
};

// Letters in a field, which count once it is left.
struct Typing {
    Slot slot;
    std::string words;
    bool goes_on = false;                  // the field had the keyboard on this frame
    const yaml::Type* names_new = nullptr; // the words are a dictionary's new key, for such a value
};

// A press in the room that has not been let go.
struct Drag {
    KeyPath path;   // of what is held; empty while something new is drawn
    sim::Vec2 from; // where the pointer went down
    int grip_x = 0; // which edge is held: -1, 1, or 0 for neither
    int grip_y = 0;
    bool sizes_room = false;
    bool has_moved = false;
};

// Lasts from frame to frame.
struct EditorPicks {
    KeyPath selection;
    bool reveals = false; // the form and the list scroll to the selection on the next frame
    EditorSight sight;
    std::map<KeyPath, bool> unfolded;
    std::string row_filter;
    std::string key_filter;
    std::string option_filter;
    std::optional<Typing> typing;
    ImU32 held_colour = 0; // in a picker, until it is let go
    Finding refusal;       // of the last words typed, if it has a message

    Tool tool = Tool::select;
    std::string prop = "barrel";
    std::string ally;
    std::string foe;
    sim::Length snap{500};
    std::optional<Drag> drag;
    float zoom = 1;
    std::optional<sim::Vec2> centre; // otherwise the room's
    Report report = Report::waves;
    float wave_grip = 0; // how far into a wave's chip it is held
};

struct Desk {
    const EditorView& view;
    EditorPicks& picks;
    Pen& pen;
    EditorRequests& requests;
    render::Canvas& canvas;
    const render::Scene& scene;
};

void select_path(EditorPicks& picks, const KeyPath& path);
void follow_selection(EditorPicks& picks, const Data& pack); // with the sight
std::vector<std::string> rooms_of(const Data& encounter);
KeyPath row_path(const Data& pack, const std::string& table, std::string_view id); // or empty

// The record that the form shows for the selection, such as a row or a thing in a room.
KeyPath subject_of(const Desk& desk);
void request_edit(Desk& desk, Change change, KeyPath path, Data value = {});
KeyPath add_last(Desk& desk, const KeyPath& list, Data value); // returns its path
KeyPath add_row(Desk& desk, const std::string& table, std::vector<Data> keys = {});
bool has_entry_selected(const Desk& desk); // a row or a thing, which these two need
void duplicate_selected(Desk& desk);
void delete_selected(Desk& desk);

// Red if an error lies within the path, amber for a warning, and otherwise 0.
ImU32 mark_within(const Desk& desk, Steps path);
std::string findings_within(const Desk& desk, Steps path); // their messages, a line each
void draw_dot(const Row& row, float x, ImU32 colour);      // nothing for 0
void draw_heading(const Row& header, bool unfolded, std::string_view title,
                  std::string_view summary, ImU32 mark);
bool has_words(std::string_view text, std::string_view filter);

void draw_rows(Desk& desk);
void draw_form(Desk& desk);
void draw_field(Desk& desk, const Row& cell, const Slot& slot); // of a word or a number
void draw_typed(Desk& desk, const Row& cell, const char* hint, Typing typing);
void finish_typing(Desk& desk);
void draw_tools(Desk& desk);
void pick_tool_by_key(Desk& desk, char key); // a capital letter or a digit
void draw_room(Desk& desk, const Row& whole);
void nudge_selected(Desk& desk, int x, int y);
void draw_waves(Desk& desk);
void draw_reports(Desk& desk); // the waves, the findings or the sweep
void draw_top_bar(Desk& desk, const Row& bar);
void draw_question(Desk& desk);

} // namespace riposte::ui::editor

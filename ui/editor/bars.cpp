// The top bar, and the questions that stop all else.
#include "ui/editor/desk.h"

namespace riposte::ui::editor {
namespace {

struct Reply {
    const char* label;
    EditorOrder order;
    const char* help;
    bool is_possible = true;
};

struct Query {
    const char* title;
    std::string words;
    std::vector<Reply> replies;
};

Query query_for(const EditorView& view) {
    using enum EditorOrder;
    const Reply copy{"Save a copy", save_as_copy,
                     "The whole pack, with your changes, as a world of your own."};
    const Reply stay{"Keep editing", cancel, "Nothing is saved, and nothing is lost."};
    switch (view.question) {
    case EditorQuestion::shipped:
        return {
            "This pack comes with the game",
            "Its files are never written. Your work can go into a new pack, which Worlds lists.",
            {copy,
             {"Save a pack that uses it", save_as_user,
              view.loads ? "Only its fights and what you changed. The rest is borrowed."
                         : "Mend the errors first, or save a copy.",
              view.loads},
             stay}};
    case EditorQuestion::changed_meanwhile:
        return {"The files have changed",
                view.message + ". Saving would overwrite that, so nothing was written.",
                {copy, {"Load the files", discard, "Your unsaved changes are dropped."}, stay}};
    default:
        return {"There are unsaved changes",
                view.loads
                    ? "Save them before you go?"
                    : "The draft has errors. It can be saved all the same, and mended later.",
                {{"Save and close", save, "The changes are written first."},
                 {"Close without saving", discard, "The changes are lost."},
                 stay}};
    }
}

} // namespace

void draw_top_bar(Desk& desk, const Row& bar) {
    const EditorView& view = desk.view;
    bar.fill(tint::bar);
    const std::string& id = child_of(view.pack, "id").text;
    const Row title = bar.part(0, 186);
    const float end =
        title.text(8, id.empty() ? "Riposte editor" : id, {.face = Face::bold, .room = 110});
    title.text(end,
               view.is_unsaved   ? "unsaved"
               : view.is_shipped ? "shipped"
                                 : "",
               {.colour = view.is_unsaved ? tint::amber : tint::quiet});
    title.tip(view.location);

    const bool has_fight = view.loads && desk.picks.sight.encounter;
    const char* const why_not =
        view.loads ? "Place a Foe in the room first" : "Mend the errors first";
    using enum EditorOrder;
    float x = 196;
    for (const Reply& order :
         {Reply{"Save", save, "Ctrl+S", view.is_unsaved},
          Reply{"Undo", undo, "Ctrl+Z", view.can_undo},
          Reply{"Redo", redo, "Ctrl+Y", view.can_redo},
          Reply{"Play (F2)", play,
                has_fight ? "Fight it now, saved or not. F2 comes back" : why_not, has_fight},
          Reply{"Sweep (F3)", sweep, has_fight ? "Have bots fight it many times" : why_not,
                has_fight}}) {
        const Row button = bar.part(x, desk.pen.measure(order.label) + 18).band(2, bar.height - 4);
        if (button.button(order.label, enabled_if(order.is_possible))) {
            desk.requests.order = order.order;
        }
        button.tip(order.help);
        x += button.width + (order.order == redo ? 14.0F : 3.0F);
    }
    const Row message = bar.part(x + 10, bar.width - x - 76);
    const std::string& refusal = desk.picks.refusal.message;
    const std::string& words = refusal.empty() ? view.message : refusal;
    message.text(0, words,
                 {.colour = view.message_is_bad || !refusal.empty() ? tint::bad : tint::gold});
    message.tip(words);
    if (bar.part(bar.width - 58, 52).band(2, bar.height - 4).button("Close")) {
        desk.requests.order = close;
    }
}

void draw_question(Desk& desk) {
    const bool is_asked = desk.view.question != EditorQuestion::none;
    if (is_asked && !ImGui::IsPopupOpen("question")) {
        ImGui::OpenPopup("question");
    }
    Pen& pen = desk.pen;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 3}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({540 * pen.scale(), 172 * pen.scale()});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {14 * pen.scale(), 10 * pen.scale()});
    const bool is_open = ImGui::BeginPopupModal(
        "question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!is_open) {
        return;
    }
    if (is_asked) {
        const Query query = query_for(desk.view);
        pen.row(22).text(0, query.title, bold_ink);
        pen.paragraph(query.words, tint::text);
        pen.gap(pen.height_left() - 28 * static_cast<float>(query.replies.size()));
        for (const Reply& reply : query.replies) {
            const Row line = pen.row(28);
            if (line.part(0, 164).band(1, 26).button(reply.label, enabled_if(reply.is_possible))) {
                desk.requests.order = reply.order;
            }
            line.text(174, reply.help, quiet_ink);
        }
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace riposte::ui::editor

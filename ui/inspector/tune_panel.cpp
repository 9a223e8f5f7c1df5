// Changing a number of the pack while the fight runs.
#include "ui/inspector/panels.h"
#include "ui/inspector/tunables.h"

#include <set>

namespace riposte::ui::inspector {
namespace {

constexpr float tune_row_height = 18;

// While paused, a change steps back a tick, tunes and steps on, so the shown decision is made
// again.
void request_tune(Context& context, Tune tune) {
    const Choice* const choice = choice_on_show(context);
    if (!context.picks.tune.reruns || !context.view.paused || choice == nullptr ||
        choice->tick <= context.view.first_tick) {
        context.requests.tunes.push_back(std::move(tune));
        return;
    }
    context.requests.seek = choice->tick - sim::Ticks{1};
    context.picks.later.push_back({.tunes = {std::move(tune)}});
    context.picks.later.push_back({.seek = choice->tick});
}

void draw_tunable(Context& context, const Row& row, const std::string& subject,
                  const Tunable& tunable) {
    TuneForm& form = context.picks.tune;
    const std::string path = subject + "." + tunable.key;
    const float x = row.width - 100;
    row.text(2, tunable.key, {.room = x - 6});
    row.part(0, x).tip(tunable.meaning);
    const Lit ready = enabled_if(context.picks.later.empty());
    if (row.part(x, 18).button(path + " down", "−", ready)) {
        request_tune(context, {path, number_text(tunable.value - tunable.step)});
    }
    // ImGui reports an edit as finished a frame after its last letter, so the letters are kept.
    const std::string standing = number_text(tunable.value);
    std::string typed = standing;
    const bool finished = row.part(x + 20, 58).field(path, "", typed);
    if (ImGui::IsItemEdited()) {
        form.typed = typed;
    }
    if (finished && form.typed != standing) {
        request_tune(context, {path, form.typed});
    }
    if (row.part(x + 80, 18).button(path + " up", "+", ready)) {
        request_tune(context, {path, number_text(tunable.value + tunable.step)});
    }
}

// A pack refuses an entry that is given twice, so the numbers cannot simply be pasted at its end.
std::string with_directions(const InspectorView& view) {
    std::string text =
        "# Merge each number into its entry in the pack; add an entry that is not there.\n";
    std::set<std::string> entries;
    for (const std::string& path : view.tuned_paths) {
        const std::size_t dot = path.find('.');
        entries.insert(path.substr(0, path.starts_with("rules.") ? dot : path.find('.', dot + 1)));
    }
    for (const std::string& entry : entries) {
        const std::string place = view.place_of ? view.place_of(entry) : "";
        std::string line =
            fmt::format("# {}: {}", entry, place.empty() ? "not in the pack yet" : place);
        std::ranges::replace_if(
            line, [](unsigned char letter) { return letter < ' '; }, ' ');
        text += line + "\n";
    }
    return text + view.tuned_yaml;
}

void draw_tuned(Context& context) {
    const std::string& yaml = context.view.tuned_yaml;
    context.pen.gap(2);
    const Row row = context.pen.row(20);
    const InspectorView& view = context.view;
    const Row save = row.part(0, 42);
    context.requests.save_tunes |= save.button("Save", enabled_if(!yaml.empty() && view.has_files));
    save.tip(view.is_draft    ? "F2 takes these numbers back to the editor"
             : view.has_files ? "Write these numbers into the pack's files"
                              : "This fight's pack has no files here");
    const Row copy = row.part(45, 90);
    if (copy.button("Copy as YAML", enabled_if(!yaml.empty()))) {
        ImGui::SetClipboardText(with_directions(view).c_str());
    }
    copy.tip(yaml);
    context.requests.reset_tunes |= row.part(138, 56).button("Undo all", enabled_if(!yaml.empty()));
    const Row rerun = row.part(201, row.width - 201);
    rerun.checkbox("decide again", context.picks.tune.reruns);
    rerun.tip("While paused, go back to the decision on show and make it with the new number");
}

} // namespace

void draw_tuner(Context& context) {
    Pen& pen = context.pen;
    if (!can_edit(context)) {
        pen.paragraph("Numbers can be tuned only in a fight that runs on this computer alone.");
        return;
    }
    TuneForm& form = context.picks.tune;
    const std::vector<std::string> subjects =
        tunable_subjects(*context.view.rules, fighter_of(context, context.picks.fighter));
    const std::string subject = form.subject.empty() ? subjects.front() : form.subject;
    const Row bar = pen.row(19);
    if (const auto picked = bar.part(0, 190).choice("subject", subject, subjects)) {
        form.subject = subjects[*picked];
    }
    bar.part(194, bar.width - 194).field("tune filter", "filter…", form.filter);

    std::vector<Tunable> tunables = tunables_of(*context.view.rules, context.stage, subject);
    std::erase_if(tunables, [&](const Tunable& each) { return !mentions(each.key, form.filter); });
    pen.scrolling("numbers", pen.height_left() - 22, [&] {
        pen.rows(tunables.size(), tune_row_height, [&](std::size_t index) {
            draw_tunable(context, pen.striped_row(index, tune_row_height), subject,
                         tunables[index]);
        });
    });
    draw_tuned(context);
}

} // namespace riposte::ui::inspector

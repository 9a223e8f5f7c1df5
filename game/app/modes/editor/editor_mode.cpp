#include "game/app/modes/editor/editor_mode.h"

#include "game/app/flow/library.h"
#include "game/content/installed.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/spelling.h"
#include "support/yaml/write.h"

#include <SDL_events.h>
#include <utility>

namespace riposte::game {
namespace {

yaml::KeyPath path_of_encounter(const Workbench& bench, const std::string& id) {
    return key_path_of(bench.text().data(), "encounters." + id);
}

} // namespace

yaml::KeyPath place_to_edit(const Workbench& bench, std::string_view room,
                            std::string_view encounter) {
    const yaml::Data& pack = bench.text().data();
    const bool in_room =
        !room.empty() || (encounter.empty() && !child_of(pack, "rooms").items.empty());
    const std::string table = in_room ? "rooms" : "encounters";
    const std::string_view id = in_room ? room : encounter;
    const auto ids = mapped(child_of(pack, table).items,
                            [](const yaml::Data& row) { return child_of(row, "id").text; });
    const std::optional<std::size_t> row = position_of_id(ids, id);
    if (!row && !id.empty()) {
        throw BadInput("this pack has no {} {}; {}", in_room ? "room" : "encounter", in_quotes(id),
                       ids.empty() ? "leave it out, and make one in the editor"
                                   : suggestion(id, ids));
    }
    return {table, yaml::step_to(row.value_or(0))};
}

EditorMode::EditorMode(Services& services, Workbench bench, const yaml::KeyPath& selection)
    : Mode(services), bench_(std::move(bench)),
      editor_(services.view.window.renderer(), services.view.canvas, services.view.scene),
      is_shipped_(is_shipped(bench_.location())) {
    services.menus.close();
    services.controls.held.clear();
    editor_.select(selection);
}

EditorMode::EditorMode(Services& services, Workbench bench, const FightPlan& fight, bool saves)
    : EditorMode(services, std::move(bench), yaml::KeyPath{}) {
    editor_.select(
        path_of_encounter(bench_, fight.pack->rules.encounters[fight.setup.encounter.index()].id));
    take_tuned(*fight.pack);
    if (saves && !message_is_bad_) {
        or_tell([this] { save(); });
    }
}

EditorMode::~EditorMode() {
    if (is_closed_ || !bench_.is_unsaved()) {
        return;
    }
    try {
        log_warning("the unsaved changes are kept in " +
                    save_as_copy(bench_.location(), bench_.text(), user_packs_folder()));
    } catch (const std::exception& error) {
        log_error(error.what());
    }
}

bool EditorMode::handle(const ui::Request& request) {
    return std::holds_alternative<ui::request::Quit>(request) ? !may_quit() : Mode::handle(request);
}

// A fight of the draft keeps its rules, and takes up the art and sound that are saved meanwhile.
void EditorMode::update() {
    if (session() == nullptr) {
        return;
    }
    const int before = bench_.disk_revision();
    poll_files();
    if (bench_.disk_revision() != before) {
        set_stage(services_.view, session()->fight.pack().stage);
        services_.view.scene.feed(session()->seen());
    }
}

bool EditorMode::take_event(const SDL_Event& event) {
    if (is_editing() || event.type == SDL_RENDER_DEVICE_RESET) {
        editor_.handle(event);
    }
    return is_editing() &&
           (event.type != SDL_KEYDOWN || event.key.keysym.scancode != SDL_SCANCODE_F11);
}

bool EditorMode::draw_alone(double frame_seconds) {
    if (!is_editing()) {
        return false;
    }
    poll_files();
    View& view = services_.view;
    services_.controls.device = services_.controls.desk_device;
    view.canvas.set_viewport(editor_.scene_pixels());
    view.canvas.begin_frame();
    showing_.update(view, bench_, editor_.look_at(bench_.text().data()));
    view.scene_options.frame = editor_.frame_in(showing_.room_size());
    view.scene.set_options(view.scene_options);
    view.scene.draw(1);
    view.canvas.end_frame();

    ui::EditorView shown = showing_.view_of(bench_, sweep_.poll(bench_.pack()));
    shown.message = message_;
    shown.message_is_bad = message_is_bad_;
    shown.is_shipped = is_shipped_;
    shown.question = question_;
    const ui::EditorRequests requests = editor_.draw(shown, static_cast<float>(frame_seconds));
    or_tell([&] {
        apply(requests.edits);
        obey(requests.order);
    });
    return true;
}

std::optional<render::Rect> EditorMode::field_pixels() const {
    return is_editing() ? editor_.field_pixels() : Mode::field_pixels();
}

bool EditorMode::may_quit() {
    if (session() != nullptr &&
        (bench_.is_unsaved() || !session()->plan.pack->source.overrides.empty())) {
        leave();
    }
    if (is_closed_ || !bench_.is_unsaved()) {
        return true;
    }
    go(Exit::from_game);
    return false;
}

void EditorMode::leave() {
    const SharedPack played = session()->plan.pack;
    end_fight();
    services_.menus.close();
    services_.controls.held.clear();
    showing_.forget();
    editor_.let_go();
    take_tuned(*played);
}

void EditorMode::poll_files() {
    or_tell([this] {
        if (std::string news = bench_.poll(static_cast<std::int64_t>(services_.seconds * 1000));
            !news.empty()) {
            tell(std::move(news));
        }
    });
}

void EditorMode::or_tell(const std::function<void()>& work) {
    try {
        work();
    } catch (const ChangedMeanwhile& error) {
        tell(error.what(), true);
        question_ = ui::EditorQuestion::changed_meanwhile;
    } catch (const BadInput& error) {
        tell(error.what(), true);
        question_ = ui::EditorQuestion::none;
        exit_ = Exit::none;
    }
}

void EditorMode::tell(std::string message, bool is_bad) {
    message_ = std::move(message);
    message_is_bad_ = is_bad;
}

void EditorMode::take_tuned(const Pack& tuned) {
    for (const Override& change : tuned.source.overrides) {
        or_tell([&] {
            bench_.change(key_path_of(bench_.text().data(), change.path),
                          [&](PackText& text) { text.write(change); });
        });
    }
    if (!tuned.source.overrides.empty() && !message_is_bad_) {
        tell("The tuned numbers are in the draft.");
    }
}

void EditorMode::apply(const std::vector<yaml::Edit>& edits) {
    if (edits.empty()) {
        return;
    }
    bool is_shared = false;
    bench_.change(edits.back().path, [&](PackText& text) {
        for (const yaml::Edit& edit : edits) {
            if (edit.change == yaml::Change::set && edit.path.size() > 2 &&
                edit.path.back() == "id") {
                text.rename(edit.path, edit.value.text);
            } else {
                is_shared |= text.edit(edit);
            }
        }
    });
    tell(is_shared ? "That value lies under a YAML anchor, so all that reuses it has changed too."
                   : "");
}

void EditorMode::obey(ui::EditorOrder order) {
    using Order = ui::EditorOrder;
    if (order == Order::none) {
        return;
    }
    const ui::EditorQuestion asked = std::exchange(question_, ui::EditorQuestion::none);
    tell("");
    if (order == Order::undo && bench_.can_undo()) {
        editor_.select(bench_.undo());
    } else if (order == Order::redo && bench_.can_redo()) {
        editor_.select(bench_.redo());
    } else if (order == Order::save) {
        save();
    } else if (order == Order::play) {
        play();
    } else if (order == Order::sweep) {
        const sim::EncounterId encounter = fight_on_show();
        sweep_.start(bench_.pack(), encounter);
    } else if (order == Order::close) {
        exit_ = Exit::to_title;
    } else if (order == Order::save_as_copy) {
        move_to(save_as_copy(bench_.location(), bench_.text(), user_packs_folder()));
    } else if (order == Order::save_as_user) {
        move_to(
            save_as_user(bench_.location(), bench_.as_read(), bench_.text(), user_packs_folder()));
    } else if (order == Order::discard && asked == ui::EditorQuestion::changed_meanwhile) {
        bench_ = Workbench(bench_.location());
        showing_.forget();
    } else if (order == Order::discard) {
        is_closed_ = true;
    } else {
        exit_ = Exit::none;
    }
    if (exit_ != Exit::none && question_ == ui::EditorQuestion::none) {
        go(exit_);
    }
}

sim::EncounterId EditorMode::fight_on_show() {
    showing_.update(services_.view, bench_, editor_.look_at(bench_.text().data()));
    if (!bench_.loads()) {
        throw BadInput("The draft has errors, so it cannot be fought. Findings lists them.");
    }
    if (!showing_.encounter()) {
        throw BadInput("No fight takes place here yet. Place a Foe in the room.");
    }
    return showing_.encounter();
}

void EditorMode::play() {
    const sim::EncounterId encounter = fight_on_show();
    give_back_scene();
    start_fight({.pack = bench_.pack(), .setup = {.encounter = encounter, .seed = fresh_seed()}});
    session()->watcher.reset(); // the files may be older than the draft
    services_.view.notices.post("F2 goes back to the editor.");
}

void EditorMode::save() {
    if (!bench_.is_unsaved()) {
        tell("There is nothing to save.");
    } else if (is_shipped_) {
        question_ = ui::EditorQuestion::shipped;
    } else {
        tell("Saved " + joined(bench_.save(), ", ") +
             (bench_.loads() ? "." : ". The pack has errors, so the game will not load it yet."));
        list_saved_world();
    }
}

// Its rows may lie in other places, so the fight on show is found again by its id.
void EditorMode::move_to(const std::string& location) {
    const sim::EncounterId shown = showing_.encounter();
    const std::string id = shown ? bench_.pack()->rules.encounters[shown.index()].id : "";
    const std::string uses = flow_yaml(child_of(bench_.text().data(), "uses"), {});
    bench_ = Workbench(location);
    is_shipped_ = false;
    showing_.forget();
    if (flow_yaml(child_of(bench_.text().data(), "uses"), {}) != uses) {
        editor_.select(path_of_encounter(bench_, id));
    }
    list_saved_world();
    tell("Saved in " + location + ", which you are editing from here on.");
    log_info("saved in " + location);
}

void EditorMode::list_saved_world() {
    if (bench_.loads() && !bench_.pack()->rules.encounters.empty()) {
        add_world(services_, bench_.pack());
    }
}

void EditorMode::go(Exit exit) {
    exit_ = exit;
    if (bench_.is_unsaved() && !is_closed_) {
        question_ = ui::EditorQuestion::unsaved;
        return;
    }
    exit_ = Exit::none;
    is_closed_ = true;
    give_back_scene();
    if (exit == Exit::to_title) {
        open_title_screen(services_);
    } else {
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
    }
}

void EditorMode::give_back_scene() {
    View& view = services_.view;
    view.scene_options.frame.reset();
    view.scene.set_options(view.scene_options);
    view.canvas.set_viewport(std::nullopt);
}

} // namespace riposte::game

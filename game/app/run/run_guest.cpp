#include "game/app/run/run_guest.h"

#include "game/app/run/asks.h"
#include "game/app/run/describe.h"
#include "support/error.h"

#include <limits>
#include <utility>

namespace riposte::game {
namespace {

constexpr double last_blow_seconds = 1.2;

} // namespace

RunGuest::RunGuest(Services& services, Mode& mode, Client& client, const JoinOptions& options)
    : services_(services), mode_(mode), client_(client), pack_(client.confirmed().pack),
      bot_(options.bot), screens_(services, pack_) {
    services.menu_data.gauntlet = {.form = {.name = options.name}, .is_guest = true};
}

bool RunGuest::handle(const ui::Request& request) {
    using namespace ui::request;
    const auto choose = [this](ChooseOption asked) {
        if (screens_.tells_outcome()) {
            screens_.dismiss_outcome();
        } else if (run_ && client_.has_place()) {
            client_.ask(encode_ask({RunAskKind::choose, asked.option,
                                    offer_stamp(*run_, services_.menu_data.gauntlet.player)}));
        }
    };
    const auto enlist = [this](Enlist asked) {
        client_.ask(encode_ask(enlisting(*pack_, services_.menu_data.gauntlet.form, asked.player)));
    };
    return dispatch(
        request, choose, enlist, [this](Next) { leave_fight(); },
        [this](CopySeed) { screens_.copy_seed(); });
}

void RunGuest::note_new_fight() {
    has_unseen_fight_ = true;
    if (mode_.session() != nullptr) {
        leave_fight();
    }
}

void RunGuest::update() {
    attempt(services_.view, [this] { read_posting(); });
    if (!run_) {
        return;
    }
    if (!client_.has_place()) {
        if (!std::exchange(enlists_, true)) {
            mode_.end_fight();
            set_backdrop(services_.view, pack_->stage);
            screens_.suggest_for_newcomer(*run_);
            services_.menus.open(ui::Screen::enlist);
        }
        return;
    }
    if (std::exchange(enlists_, false)) {
        screens_.open();
    }
    show_the_run();
}

bool RunGuest::stays_at_the_end() {
    update();
    return run_ && gauntlet::is_over(*run_) && client_.has_place();
}

void RunGuest::read_posting() {
    const std::optional<std::string> text = client_.drain_posting();
    if (!text) {
        return;
    }
    const gauntlet::Run& run = run_.emplace(gauntlet::decode_run(*pack_, *text));
    const std::size_t player = client_.player().index();
    const bool plays = client_.has_place() && player < run.party.size();
    if (!save_) {
        describe_profile(services_.menu_data.gauntlet, *pack_, save_.emplace(pack_).profile());
    }
    gauntlet::Ids feats;
    if (plays) {
        attempt(services_.view, [&] { feats = save_->keep_as_guest(run, player); });
    }
    screens_.describe(run, plays ? player : 0, save_->profile(), feats);
}

void RunGuest::show_the_run() {
    const bool fights = run_ && run_->stage == gauntlet::Stage::fight;
    Session* session = mode_.session();
    // Until the host sends the fight, the client has the last one, or one that only brings the
    // pack.
    const Match& match = client_.confirmed();
    const bool is_current =
        !match.setup->party.empty() && match.world.progress.outcome == sim::Outcome::unfinished;
    if (session == nullptr && fights && is_current && std::exchange(has_unseen_fight_, false)) {
        screens_.dismiss_outcome();
        screens_.mark_players();
        mode_.take_up(match, {.bot = bot_, .couch = {client_.player()}});
        if (sim::find_player(match.world, client_.player()) == nullptr) {
            services_.view.notices.post("You are watching this fight, and will be in the next.");
        }
    } else if (session == nullptr) {
        if (!services_.menus.screen()) {
            screens_.open();
        }
        screens_.refresh();
    } else if (!fights) {
        const double ends_at = fight_ends_at_.value_or(services_.seconds + last_blow_seconds);
        fight_ends_at_ = ends_at;
        if (services_.seconds >= ends_at && session->seen().outcome == sim::Outcome::defeat) {
            fight_ends_at_ = std::numeric_limits<double>::infinity();
            mode_.open_pause();
        } else if (services_.seconds >= ends_at) {
            leave_fight();
        }
    }
}

void RunGuest::leave_fight() {
    fight_ends_at_.reset();
    mode_.end_fight();
    screens_.open();
}

} // namespace riposte::game

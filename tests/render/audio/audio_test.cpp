#include "game/content/load.h"
#include "game/match/bot.h"
#include "game/match/match.h"
#include "render/audio/director.h"
#include "tests/render/audio/tapped_audio.h"
#include "tests/scratch.h"

#include <SDL_stdinc.h>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <gtest/gtest.h>
#include <set>
#include <unistd.h>

namespace riposte::render {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

const Listener centred{.room = sim::RoomId{0}, .position = {{10'000}, {6000}}};

sim::Cue cue_at(sim::CueKind kind, std::uint32_t id, int x_millimetres = 10'000) {
    return {.id = id,
            .source = {1, 1},
            .target = {0, 1},
            .position = {{x_millimetres}, {6000}},
            .room = sim::RoomId{0},
            .source_side = sim::Side::enemies,
            .what = sim::blanks<sim::cue::Any>.at(sim::index_of(kind))};
}

class Sound : public testing::Test {
protected:
    void SetUp() override { fs::create_directories(folder / "sounds"); }

    Names hear(Audio& audio, const sim::Cue& cue) {
        audio.feed({.cues = {cue}}, centred);
        Names names;
        for (const Played& played : audio.played()) {
            names.push_back(played.sound);
        }
        return names;
    }

    // The loudest sample on each side when one cue is played, heard from x = 0.
    std::array<float, 2> peaks_of(const sim::Cue& cue, const Volumes& volumes, int copies = 1) {
        TappedAudio audio(capture);
        audio->set_stage(pack->stage);
        audio->set_volumes(volumes);
        for (int copy = 0; copy < copies; ++copy) {
            audio->preview(cue);
        }
        audio.listen(0.6F);
        std::array<float, 2> peaks{};
        const sound::Clip& mix = audio.mix();
        for (std::size_t index = 0; index < mix.size(); ++index) {
            peaks[index % 2] = std::max(peaks[index % 2], std::abs(mix[index]));
        }
        return peaks;
    }

    ScratchFolder scratch;
    fs::path folder = scratch.path();
    fs::path capture = folder / "mix.raw";
    game::SharedPack pack = game::load_pack("tests/packs/first-pack.yaml");
};

TEST_F(Sound, AHitPlaysTheContractsSoundWithItsStyle) {
    Audio audio("assets", AudioOutput::none);
    audio.set_stage(pack->stage);
    sim::Cue hit = cue_at(sim::CueKind::hit, 7);
    hit.what = sim::cue::Hit{.style = sim::HitStyle::precise};
    EXPECT_EQ(hear(audio, hit), (Names{"hit", "style_precise"}));
    EXPECT_TRUE(audio.sounded(hit));
    audio.restart();
    EXPECT_FALSE(audio.sounded(hit));
    EXPECT_EQ(hear(audio, hit).size(), 2U);
}

TEST_F(Sound, ACueHasNotSoundedWhileEffectsAreTurnedRightDown) {
    Audio audio("assets", AudioOutput::none);
    audio.set_stage(pack->stage);
    const sim::Cue hit = cue_at(sim::CueKind::hit, 7);
    for (const Volumes& volumes : {Volumes{.master_percent = 0}, Volumes{.effects_percent = 0}}) {
        audio.set_volumes(volumes);
        audio.preview(hit);
        EXPECT_TRUE(audio.is_muted());
        EXPECT_FALSE(audio.sounded(hit));
    }
    audio.set_volumes({.music_percent = 0});
    EXPECT_TRUE(audio.sounded(hit));
}

TEST_F(Sound, AUsedPacksSoundIsPlayedUnderItsIdAndReplacesNone) {
    std::ofstream(folder / "sounds/own.yaml") << "sounds: {bowl: {layers: [{wave: metal}]}}";
    sim::Stage stage = pack->stage;
    stage.uses = {{"temple", folder}};
    std::string& sound = stage.feedback[index_of(sim::Impact::hit)].sound;
    const std::string usual = sound;
    Audio audio("assets", AudioOutput::none);
    const auto plays = [&](const std::string& asked, const std::string& heard) {
        sound = asked;
        audio.set_stage(stage);
        audio.preview(cue_at(sim::CueKind::hit, 1));
        return std::ranges::count(audio.played(), heard, &Played::sound) == 1;
    };
    EXPECT_TRUE(plays("temple/bowl", "temple/bowl"));
    EXPECT_TRUE(plays("temple/" + usual, usual));
    EXPECT_FALSE(plays("bowl", "bowl"));
}

TEST_F(Sound, AMistakeIsToldOnceButAgainIfItIsMendedAndMadeAnew) {
    sim::Stage stage = pack->stage;
    stage.art_folder = folder;
    Audio audio("assets", AudioOutput::none);
    const auto notices_with = [&](const char* wave) {
        std::ofstream(folder / "sounds/own.yaml")
            << "sounds: {a: {layers: [{wave: " << wave << "}]}}";
        audio.set_stage(stage);
        return audio.poll_notices().size();
    };
    EXPECT_EQ(notices_with("nosie"), 1U);
    EXPECT_EQ(notices_with("nosie"), 0U);
    EXPECT_EQ(notices_with("noise"), 0U);
    EXPECT_EQ(notices_with("nosie"), 1U);
}

TEST_F(Sound, EachTellHasItsOwnWarningButNotFromAnotherRoom) {
    Audio audio("assets", AudioOutput::none);
    for (std::uint32_t kind = 0; kind < sim::count_of<sim::TellKind>; ++kind) {
        sim::Cue tell = cue_at(sim::CueKind::telegraph, 1 + kind);
        tell.what = sim::cue::Telegraphed{static_cast<sim::TellKind>(kind)};
        EXPECT_EQ(hear(audio, tell),
                  Names{"tell_" + std::string(sim::name_of(static_cast<sim::TellKind>(kind)))});
        tell.id += 100;
        tell.room = sim::RoomId{1};
        EXPECT_EQ(hear(audio, tell), Names{});
    }
}

TEST_F(Sound, AHazardThatSparesThePartyGivesNoWarning) {
    for (const sim::Side side : {sim::Side::party, sim::Side::enemies}) {
        Audio audio("assets", AudioOutput::none);
        sim::Cue warning = cue_at(sim::CueKind::telegraph, 1);
        warning.source = {};
        warning.what = sim::cue::Telegraphed{sim::TellKind::hazard};
        sim::Choreography now{.cues = {warning}};
        now.telegraphs = {{.blow = warning.blow, .kind = sim::TellKind::hazard, .side = side}};
        audio.feed(now, centred);
        EXPECT_EQ(audio.played().size(), side == sim::Side::party ? 0U : 1U);
    }
}

TEST_F(Sound, AStatusIsHeardWithItsOwnSoundButCannotFlood) {
    sim::Stage stage = pack->stage;
    stage.statuses = {{.sound = "status_fire"}, {.harmful = true}, {.hidden = true}};
    Audio audio("assets", AudioOutput::none);
    audio.set_stage(stage);
    const auto heard_in_a_second = [&audio](const sim::cue::Any& what, std::uint16_t bearers) {
        Names names;
        audio.restart();
        for (int tick = 0; tick < sim::ticks_per_second; ++tick) {
            sim::Choreography now{.tick = {tick}};
            for (std::uint16_t bearer = 0; bearer < bearers; ++bearer) {
                now.cues.push_back(
                    {.source = {bearer, 1}, .target = {bearer, 1}, .room = {0}, .what = what});
            }
            audio.feed(now, centred);
            for (const Played& played : audio.played()) {
                names.push_back(played.sound);
            }
        }
        return names;
    };
    EXPECT_EQ(heard_in_a_second(sim::cue::StatusGained{.status = {0}}, 1), Names(2, "status_fire"));
    EXPECT_EQ(heard_in_a_second(sim::cue::StatusGained{.status = {1}}, 50),
              Names(10, "status_harm"));
    EXPECT_EQ(heard_in_a_second(sim::cue::Triggered{{1}, sim::Event::kill}, 1),
              Names(2, "cue_triggered"));
    EXPECT_EQ(heard_in_a_second(sim::cue::Triggered{{1}, sim::Event::pulse}, 1), Names{});
    EXPECT_EQ(heard_in_a_second(sim::cue::Triggered{{2}, sim::Event::kill}, 1), Names{});
}

TEST_F(Sound, EachMomentOfTheDuelHasASound) {
    using enum sim::CueKind;
    Audio audio("assets", AudioOutput::none);
    audio.set_stage(pack->stage);
    for (const sim::CueKind kind : {broken, slammed, feinted, gathered, returned, shield_broken,
                                    revived, spoke, status_resisted}) {
        EXPECT_FALSE(hear(audio, cue_at(kind, 1)).empty()) << sim::name_of(kind);
    }
    for (const sim::Mark mark : sim::values_of<sim::Mark>) {
        sim::Cue blow = cue_at(hit, 2);
        blow.what = sim::cue::Hit{.marks = sim::Flags<sim::Mark>::of(mark)};
        EXPECT_FALSE(hear(audio, blow).empty()) << sim::name_of(mark);
    }
}

TEST_F(Sound, OnlyThePlayerWhoPressedHearsARefusal) {
    Audio audio("assets", AudioOutput::none);
    sim::Cue refusal = cue_at(sim::CueKind::refused, 1);
    refusal.source_player = sim::PlayerId{1};
    EXPECT_EQ(hear(audio, refusal), Names{});
    refusal.id = 2;
    refusal.source_player = sim::PlayerId{0};
    EXPECT_EQ(hear(audio, refusal), Names{"cue_refused"});
}

TEST_F(Sound, APackBringsItsOwnSoundsAndIsToldOfOneThatIsMissing) {
    std::ofstream(folder / "sounds/own.yaml") << "sounds: {bang: {layers: [{wave: noise}]}}";
    sim::Stage stage = pack->stage;
    stage.art_folder = folder;
    stage.feedback[sim::index_of(sim::Impact::miss)].sound = "bang";
    stage.feedback[sim::index_of(sim::Impact::heal)].sound = "bnag";
    Audio audio("assets", AudioOutput::none);
    audio.set_stage(stage);
    EXPECT_EQ(audio.poll_notices(),
              Names{"The feedback contract asks for bnag, which is no sound."});
    EXPECT_EQ(hear(audio, cue_at(sim::CueKind::miss, 1)), Names{"bang"});
    EXPECT_EQ(hear(audio, cue_at(sim::CueKind::healed, 2)), Names{});
}

TEST_F(Sound, EveryShippedEncounterNamesSoundsThatExist) {
    for (const std::string& id : game::shipped_packs()) {
        const game::SharedPack shipped = game::load_pack(id);
        Audio audio("assets", AudioOutput::none);
        audio.set_stage(shipped->stage);
        for (std::size_t index = 0; index < shipped->stage.encounters.size(); ++index) {
            for (const sim::RoomId room : shipped->stage.encounters[index].rooms) {
                audio.feed({.encounter = sim::EncounterId::at(index)}, {.room = room});
            }
        }
        EXPECT_EQ(audio.poll_notices(), Names{}) << id;
    }
}

TEST_F(Sound, WithNoDeviceThereIsOneNoticeAndPlayGoesOn) {
    SDL_setenv("SDL_AUDIODRIVER", "no such driver", 1);
    Audio audio("assets", AudioOutput::device);
    const Names notices = audio.poll_notices();
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_TRUE(notices[0].starts_with("No audio device"));
    EXPECT_TRUE(audio.is_muted());
    audio.set_stage(pack->stage);
    audio.play_menu_music(MenuMusic::title);
    EXPECT_FALSE(hear(audio, cue_at(sim::CueKind::hit, 1)).empty());
    EXPECT_EQ(audio.poll_notices(), Names{});
}

TEST_F(Sound, TheMusicFollowsTheFight) {
    using sound::StemGains;
    sim::Choreography now{
        .figures = {{.hp = 60, .max_hp = 60, .room = sim::RoomId{0}, .player = sim::PlayerId{0}},
                    {.hp = 9, .max_hp = 90, .room = sim::RoomId{0}, .side = sim::Side::enemies}},
        .rooms = {{}}};
    EXPECT_EQ(sound::mood_of(now, centred), (StemGains{1, 0, 0, 0}));
    now.rooms[0].fight_begun = true;
    EXPECT_EQ(sound::mood_of(now, centred), (StemGains{0.8F, 1, 0, 1}));
    now.figures[0].hp = 20;
    EXPECT_EQ(sound::mood_of(now, centred), (StemGains{0.8F, 1, 1, 1}));
    now.outcome = sim::Outcome::defeat;
    EXPECT_EQ(sound::mood_of(now, centred), (StemGains{0.5F, 0, 0, 0}));
}

TEST_F(Sound, ACueOnTheLeftIsLouderOnTheLeftAndEachVolumeIsItsOwn) {
    // A miss is one sound; the two of a hit may start a buffer apart, which moves their peak.
    const sim::Cue left = cue_at(sim::CueKind::miss, 1, -9000);
    const std::array<float, 2> usual = peaks_of(left, {});
    EXPECT_GT(usual[0], 3 * usual[1]);
    EXPECT_GT(usual[1], 0);
    EXPECT_NEAR(peaks_of(left, {.music_percent = 0, .ambience_percent = 0})[0], usual[0], 1e-4);
    EXPECT_EQ(peaks_of(left, {.effects_percent = 0})[0], 0);
    EXPECT_EQ(peaks_of(left, {.master_percent = 0})[0], 0);
}

TEST_F(Sound, FortyHitsAtOnceAtFullVolumeDoNotClip) {
    const float peak = peaks_of(cue_at(sim::CueKind::hit, 1, 0), {.master_percent = 100}, 40)[0];
    EXPECT_NEAR(peak, sound::limiter_ceiling, 0.001);
}

TEST_F(Sound, TheMixOfARealFightIsNeitherSilentNorClipped) {
    game::Match match =
        game::start_match(pack, {.encounter = game::encounter_named(*pack, "skirmish")});
    const game::Bot bot = game::make_bot(game::BotKind::skilled, pack, sim::PlayerId{0}, 1);
    std::set<std::string> heard;
    TappedAudio audio(capture);
    audio->set_stage(pack->stage);
    EXPECT_EQ(audio->poll_notices(), Names{});
    for (int tick = 0; tick < 15 * sim::ticks_per_second; ++tick) {
        std::vector<sim::Command> commands;
        bot(match.choreography, commands);
        game::advance(match, commands);
        audio->feed(match.choreography,
                    {.room = match.world.fighters.front().room, .position = centred.position});
        for (const Played& played : audio->played()) {
            heard.insert(played.sound);
        }
        audio.listen(1.0F / sim::ticks_per_second);
    }
    const sound::Clip& mix = audio.mix();
    double power = 0;
    float peak = 0;
    for (const float sample : mix) {
        power += sample * sample / static_cast<double>(mix.size());
        peak = std::max(peak, std::abs(sample));
    }
    EXPECT_GT(10 * std::log10(power), -40);
    EXPECT_LT(10 * std::log10(power), -12);
    EXPECT_GT(peak, 0.25);
    EXPECT_LE(peak, sound::limiter_ceiling + 0.001);
    for (const char* name : {"hit", "tell_attack", "swing_balanced", "step_stone"}) {
        EXPECT_TRUE(heard.contains(name)) << name;
    }
}

} // namespace
} // namespace riposte::render

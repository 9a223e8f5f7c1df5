#include "render/audio/library.h"
#include "render/audio/recording.h"
#include "support/error.h"
#include "support/files.h"
#include "tests/render/audio/listening.h"
#include "tests/support/messages.h"

#include <cmath>
#include <sndfile.h>

namespace riposte::render::sound {
namespace {

constexpr int plain_wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int plain_ogg = SF_FORMAT_OGG | SF_FORMAT_VORBIS;

struct Saved {
    int format = plain_wav;
    int rate = 8000;
    int channels = 1;
    float seconds = 0.25F;
    float amplitude = 0.3F;
};

class Recordings : public testing::Test {
protected:
    Recordings() {
        make_folders(folder / "sounds");
        stage.art_folder = folder.path();
    }

    // A tone of 440 Hz.
    void save(const std::string& name, const Saved& as = {}) const {
        SF_INFO info{.samplerate = as.rate, .channels = as.channels, .format = as.format};
        SNDFILE* file = sf_open(path_of(name).c_str(), SFM_WRITE, &info);
        ASSERT_NE(file, nullptr) << sf_strerror(nullptr);
        std::vector<float> samples;
        for (int frame = 0; frame < static_cast<int>(as.seconds * static_cast<float>(as.rate));
             ++frame) {
            const double turns = 440.0 * frame / as.rate;
            samples.insert(samples.end(), as.channels,
                           as.amplitude *
                               static_cast<float>(std::sin(2 * std::numbers::pi * turns)));
        }
        sf_write_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
    }

    [[nodiscard]] std::string path_of(const std::string& name) const {
        return folder / ("sounds/" + name);
    }

    // All that is wrong with the folder.
    std::string read() {
        yaml::Diagnostics said;
        recipes = recipes_for(stage, shipped(), said);
        sim::Stage settled = stage;
        settle_names(settled, recipes);
        append(said, unplayed_recordings(settled, shipped(), recipes, {}));
        return all_said(said);
    }

    [[nodiscard]] Clip sound_of(const std::string& name) const {
        return synthesise(recipes, recipes.at(name));
    }

    ScratchFolder folder;
    sim::Stage stage;
    Recipes recipes;
};

TEST_F(Recordings, AnyRateDepthAndNumberOfChannelsGivesTheSameSound) {
    for (const Saved& as :
         {Saved{SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 11'025, 1}, Saved{plain_wav, 44'100, 2},
          Saved{SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96'000, 6},
          Saved{SF_FORMAT_WAV | SF_FORMAT_PCM_32, 192'000, 1},
          Saved{SF_FORMAT_WAV | SF_FORMAT_FLOAT, 48'000, 2},
          Saved{SF_FORMAT_WAV | SF_FORMAT_ULAW, 8000, 1}, Saved{plain_ogg, 22'050, 1},
          Saved{plain_ogg, 48'000, 6}, Saved{SF_FORMAT_OGG | SF_FORMAT_OPUS, 48'000, 2}}) {
        SCOPED_TRACE(testing::Message() << std::hex << as.format);
        save("any", as);
        const Recipe recipe{.recording = examine_recording(path_of("any"))};
        const Clip clip = synthesise({}, recipe);
        EXPECT_NEAR(static_cast<double>(clip.size()) / 2, 0.25 * sample_rate, 50);
        // Of a pure tone at the usual level, that is all that there is.
        EXPECT_NEAR(strength_at(clip, 440, 0, 11'025) / (11'025 / 2.0), 0.5, 0.08);
    }
}

TEST_F(Recordings, AFileIsAnEffectOrMusicUnderItsNameAndARecipeSetsItsLevel) {
    for (const char* name : {"Hit.WAV", "miss.wav", "take 3.wav"}) {
        save(name);
    }
    save("Big-March.ogg", {plain_ogg});
    save("sea.ogg", {plain_ogg});
    folder.write("sounds/levels.yaml", "sounds: {miss: {level: 0.2}, heal: {file: Take 3.wav}}\n"
                                       "music: {sea: {level: 0.3}}");
    stage.encounters = {{.music = "Big-March"}, {.music = "sea"}};
    EXPECT_EQ(read(), "");
    EXPECT_EQ(recipes.at("hit").recording.path, path_of("Hit.WAV"));
    EXPECT_EQ(recipes.at("heal").recording.path, path_of("take 3.wav"));
    EXPECT_NEAR(peak_of(sound_of("miss")), 0.2, 0.001);
    EXPECT_NEAR(peak_of(sound_of(stem_name("sea", Stem::calm))), 0.3, 0.001);
    EXPECT_EQ(sound_of(stem_name("big_march", Stem::calm)).size(), 2 * frames_in(0.25F));
    EXPECT_EQ(recipes.at(ambience_name("sea")), shipped().at(ambience_name("sea")));
}

TEST_F(Recordings, OneThatIsSavedAgainIsReadAgain) {
    save("hit.wav");
    read();
    const Recipes before = recipes;
    read();
    EXPECT_EQ(recipes, before);
    save("hit.wav", {.seconds = 0.5F});
    read();
    EXPECT_NE(recipes, before);
}

TEST_F(Recordings, EachFileThatWillNotBeUsedIsNamedWithTheReason) {
    for (const char* name :
         {"hti.wav", "miss.wav", "miss.ogg", "heal.wav", "harp.wav", "old/hit.wav"}) {
        make_folders(path_of("old"));
        save(name);
    }
    save("critical.wav", {.rate = 4000, .seconds = 21});
    save("glance.wav", {.channels = 9});
    folder.write("sounds/song.mp3", "ID3");
    folder.write("sounds/slam.wav", "this is only text");
    folder.write("sounds/CREDITS.txt", "");
    // The header of an hour of sound, and then nothing but a hole in the file.
    save("title.wav", {SF_FORMAT_WAV | SF_FORMAT_PCM_U8});
    std::string hour = read_file(path_of("title.wav"), mebibyte);
    folder.write("sounds/title.wav", hour.replace(hour.find("data") + 4, 4, "\xff\xff\xff\x7f"));
    std::filesystem::resize_file(path_of("title.wav"), std::uintmax_t{8000} * 3600 + 44);
    folder.write("sounds/own.yaml", "sounds: {heal: {layers: [{}]}, phase: {file: gone.wav}}");
    const std::string said = read();
    for (const char* words :
         {"hti.wav: warning: nothing plays 'hti'; did you mean 'hit'?",
          "miss.wav: error: this is not played, since 'miss' in miss.ogg has the same name",
          "heal.wav: error: this is not played, since 'heal' in own.yaml has the same name",
          "'harp' is an instrument", "old: error: folders inside sounds/ are not read",
          "critical.wav: warning: this lasts 21.0 seconds, and an effect may last 20",
          "glance.wav: error: this has 9 channels",
          "song.mp3: error: this kind of file is not played", "slam.wav: error: this is damaged",
          "title.wav: error: this lasts 3600 seconds",
          "sounds.phase: there is no recording 'gone.wav'"}) {
        EXPECT_TRUE(mentions(said, words));
    }
    EXPECT_FALSE(mentions(said, "CREDITS"));
    for (const char* name : {"critical", "glance", "slam", "phase", "harp"}) {
        EXPECT_EQ(recipes.at(name), shipped().at(name)) << name;
    }
}

TEST_F(Recordings, AWavThatIsCutShortIsNamedButOneThatNeverKnewItsLengthPlays) {
    save("hit.wav");
    const std::string whole = read_file(path_of("hit.wav"), mebibyte);
    for (const std::size_t bytes : {44, 2000, 4030}) {
        folder.write("sounds/hit.wav", whole.substr(0, bytes));
        EXPECT_TRUE(mentions(read(), "hit.wav: error: this is cut short: it has " +
                                         std::to_string(bytes) + " of its 4044 bytes"));
        EXPECT_EQ(recipes.at("hit"), shipped().at("hit"));
    }
    for (const char* unknown : {"\xff\xff\xff\xff", "\x24\xf0\xff\x7f"}) {
        std::string piped = whole;
        piped.replace(4, 4, unknown).replace(whole.find("data") + 4, 4, unknown);
        folder.write("sounds/hit.wav", piped);
        EXPECT_EQ(read(), "");
        EXPECT_EQ(recipes.at("hit").recording.seconds, 0.25F);
    }
}

TEST_F(Recordings, SilenceAndDamagePastTheHeaderAreFoundByListening) {
    save("quiet.wav", {.amplitude = 0});
    EXPECT_THROW(listen_through(examine_recording(path_of("quiet.wav"))), BadInput);
    save("cut.ogg", {plain_ogg, 22'050, 1, 5});
    const std::string whole = read_file(path_of("cut.ogg"), mebibyte);
    folder.write("sounds/cut.ogg", whole.substr(0, whole.size() - 300));
    EXPECT_THROW(listen_through(examine_recording(path_of("cut.ogg"))), BadInput);
}

} // namespace
} // namespace riposte::render::sound

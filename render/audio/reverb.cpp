#include "render/audio/reverb.h"

namespace riposte::render::sound {

float Reverb::Delay::exchange(float in) {
    const float out = line[place];
    line[place] = in;
    place = place + 1 == line.size() ? 0 : place + 1;
    return out;
}

Reverb::Reverb() {
    for (const std::size_t side : {0U, 1U}) {
        const auto delay = [side](std::size_t frames) {
            return Delay{std::vector<float>(frames + 37 * side)};
        };
        sides_[side] = {
            {delay(1187), delay(1361), delay(1493), delay(1619), delay(1801), delay(1979)},
            {delay(557), delay(337), delay(223)}};
    }
}

void Reverb::add(std::span<const float> dry, float amount, std::span<float> mix) {
    for (std::size_t index = 0; index < dry.size(); ++index) {
        Side& side = sides_[index % 2];
        const float in = dry[index];
        float wet = 0;
        for (Delay& comb : side.combs) {
            // The tiny constant keeps a dying echo out of the slow, denormal numbers.
            const float echo = comb.exchange(in + 0.82F * comb.damped + 1e-12F);
            comb.damped += 0.55F * (echo - comb.damped);
            wet += echo;
        }
        for (Delay& diffuser : side.diffusers) {
            const float fed = wet + 0.5F * diffuser.line[diffuser.place];
            wet = diffuser.exchange(fed) - 0.5F * fed;
        }
        mix[index] += wet * amount * 0.25F;
    }
}

} // namespace riposte::render::sound

// Schroeder's reverberator. The two sides differ a little, which gives the sound its width.
#pragma once

#include <array>
#include <span>
#include <vector>

namespace riposte::render::sound {

class Reverb {
public:
    Reverb();
    // Adds the echoes of `dry`, and of all that came before it, to `mix`, which may be the same
    // samples. Both are left, right, left, right.
    void add(std::span<const float> dry, float amount, std::span<float> mix);

private:
    struct Delay {
        std::vector<float> line;
        std::size_t place = 0;
        float damped = 0;

        float exchange(float in);
    };
    struct Side {
        std::array<Delay, 6> combs;
        std::array<Delay, 3> diffusers;
    };
    std::array<Side, 2> sides_;
};

} // namespace riposte::render::sound

// Runs one network, laid out in memory as fitting.py keeps it.
#pragma once
#include <cstring>

#include "game.h"

// The outputs are the lead in units of POINTS; then the chances of our Damoon, our Out, theirs,
// and theirs.
constexpr int WEIGHTS = (INPUTS + 1) * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * OUTPUTS;
using Outputs = std::array<float, OUTPUTS>;

struct alignas(64) Network {
    float w0[INPUTS][WIDE], b0[WIDE], w1[WIDE][NARROW], b1[NARROW], w2[NARROW][OUTPUTS],
        b2[OUTPUTS];
};

// Written out because the compiler, left alone, vectorises across the rows, which is far slower.
// A vector wider than the processor's own would be kept in memory.
#ifdef __AVX512F__
constexpr int LANES = 16;
#elif defined __AVX__
constexpr int LANES = 8;
#else
constexpr int LANES = 4;
#endif
typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

// Adds the rows of `w` to `sums`, each times its `x`. Most of `x` is usually zero.
template <int IN, int OUT>
void add_rows(const float* x, const float (&w)[IN][OUT], float* sums) {
    int rows[IN], count = 0;
    for (int i = 0; i < IN; i++) rows[count] = i, count += x[i] != 0;
    constexpr int REGISTERS = std::min(OUT / LANES, 12);
    static_assert(OUT % (LANES * REGISTERS) == 0);
    for (int from = 0; from < OUT; from += LANES * REGISTERS) {
        Lanes part[REGISTERS] = {};
        for (int n = 0; n < count; n++) {
            const Lanes* row = reinterpret_cast<const Lanes*>(w[rows[n]] + from);
            for (int j = 0; j < REGISTERS; j++) part[j] += x[rows[n]] * row[j];
        }
        for (int j = 0; j < REGISTERS; j++) reinterpret_cast<Lanes*>(sums + from)[j] += part[j];
    }
}

// One position differs from the last in few inputs, so only those go through the first layer.
class Forecaster {
    const Network& network;
    float last[INPUTS] = {};
    float first[WIDE];

   public:
    explicit Forecaster(const Network& weights) : network(weights) {
        std::copy_n(network.b0, WIDE, first);
    }
    Outputs operator()(const Inputs& inputs) {
        float change[INPUTS], wide[WIDE], narrow[NARROW];
        std::memcpy(change, &inputs, sizeof inputs);
        for (int i = 0; i < INPUTS; i++) change[i] -= last[i];
        std::memcpy(last, &inputs, sizeof inputs);
        add_rows(change, network.w0, first);
        for (int i = 0; i < WIDE; i++) wide[i] = std::max(first[i], 0.f);
        std::copy_n(network.b1, NARROW, narrow);
        add_rows(wide, network.w1, narrow);
        Outputs outputs;
        std::copy_n(network.b2, OUTPUTS, outputs.begin());
        for (int i = 0; i < NARROW; i++)
            for (int j = 0; j < OUTPUTS; j++)
                outputs[j] += std::max(narrow[i], 0.f) * network.w2[i][j];
        return outputs;
    }
};

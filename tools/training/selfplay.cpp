// Plays rounds with the networks and returns training examples. Built and called by simulator.py.
#include "open_cards.h"
#include "round.h"

constexpr float TRACE_DECAY = 0.7f;
constexpr float CONTRASTS = 1.6f;  // for each time round the table

// Two ways to finish one turn, played on with the same hidden cards. Most of their luck is shared,
// so the difference between them is far less noisy than either.
using Contrast = std::array<Example, 2>;
struct Samples {
    std::vector<Example> examples;
    std::vector<Contrast> contrasts;
};

struct Step {
    Inputs inputs;
    Outputs value;
    Sequel next;
    std::optional<std::pair<Inputs, Sequel>> rival;
};

// The value to the seat to move, at its next turn, of finishing this one another way.
Sequel value_of_branch(Round branch, const Finish& rival) {
    int seat = branch.game.turn;
    Ending ending = branch.make(rival);
    while (ending == PLAYING && branch.game.turn != seat)
        ending = branch.make(branch.choose().chosen);
    return ending == PLAYING ? branch.choose().sequel()
                             : Sequel::certain(outcome(branch.game, seat, ending));
}

// Temporal-difference targets. Each looks to the best next move, so exploring costs nothing.
void add_targets(const std::vector<Step>& steps, Samples& samples) {
    Outputs surprise = {};
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        Outputs target;
        for (int i = 0; i < OUTPUTS; i++) {
            target[i] = step->next.best[i] + TRACE_DECAY * surprise[i];
            surprise[i] = target[i] - step->value[i];
        }
        samples.examples.push_back({step->inputs, target});
        if (!step->rival) continue;
        const auto& [inputs, other] = *step->rival;
        // If only one line draws, the card's luck would not cancel.
        auto value = step->next.draws == other.draws ? &Sequel::best : &Sequel::expected;
        samples.contrasts.push_back({{{step->inputs, step->next.*value}, {inputs, other.*value}}});
    }
}

// Returns the lead of seat 0.
float play(Round round, Samples& samples) {
    const Game& game = round.game;
    std::vector<Step> steps[4];
    Ending ending = PLAYING;
    for (round.deal(); ending == PLAYING;) {
        Choice choice = round.choose();
        const Finish &finish = choice.chosen, &rival = choice.rival;
        if (auto& mine = steps[game.turn]; !round.is_medium()) {
            if (choice.before_draw) samples.examples.push_back(*choice.before_draw);
            if (!mine.empty()) mine.back().next = choice.sequel();
            if (finish.ending == PLAYING) mine.push_back({finish.inputs, finish.value});
            if (finish.ending == PLAYING && rival.discard != NO_CARD &&
                round.dice(Round::CONTRAST).uniform() * game.players < CONTRASTS * round.noise)
                mine.back().rival = {rival.inputs, value_of_branch(round, rival)};
        }
        ending = round.make(finish);
    }
    for (int seat = 0; seat < game.players; seat++) {
        if (steps[seat].empty()) continue;
        steps[seat].back().next = Sequel::certain(outcome(game, seat, ending));
        add_targets(steps[seat], samples);
    }
    return game.lead(0, game.points(ending));
}

// Copied, because the caller's array is not aligned.
std::vector<Network> read_networks(const float* weights, int count) {
    std::vector<Network> networks(count);
    for (int i = 0; i < count; i++)
        std::memcpy(&networks[i], weights + i * WEIGHTS, WEIGHTS * sizeof(float));
    return networks;
}

#pragma GCC visibility push(default)
extern "C" {
// `counts` gives the room for examples and contrasts, and gets back how many were written.
void play_rounds(const float* weights, int network_count, const Setup* setups, int rounds,
                 uint64_t seed, float noise, Example* examples, Contrast* contrasts, int* counts,
                 float* leads) {
    std::vector<Network> networks = read_networks(weights, network_count);
    int room[2] = {counts[0], counts[1]};
    counts[0] = counts[1] = 0;
    for (int i = 0; i < rounds; i++) {
        Samples samples;
        std::vector<Forecaster> forecasters(networks.begin(), networks.end());
        leads[i] = play({setups[i], forecasters, mix(mix(seed) + i), noise}, samples);
        for (const Example& each : samples.examples)
            if (counts[0] < room[0]) examples[counts[0]++] = each;
        for (const Contrast& each : samples.contrasts)
            if (counts[1] < room[1]) contrasts[counts[1]++] = each;
    }
}

// Plays rounds with every hand on show. Their moments last until the next call.
const Moment* watch_rounds(const float* weights, int network_count, const Setup* setups, int rounds,
                           uint64_t seed, Result* results, int* moment_count) {
    static std::vector<Moment> moments;
    moments.clear();
    std::vector<Network> networks = read_networks(weights, network_count);
    for (int i = 0; i < rounds; i++) {
        std::vector<Forecaster> forecasters(networks.begin(), networks.end());
        results[i] = watch({setups[i], forecasters, mix(seed + i), 0}, i, moments);
    }
    *moment_count = moments.size();
    return moments.data();
}

// Plays one round, and returns all that happened as the numbers that simulator.py reads. They last
// until the next call.
const float* record_round(const float* weights, int network_count, const Setup* setup,
                          uint64_t seed, float noise) {
    static std::vector<float> numbers;
    auto put = [&](auto... values) { (numbers.push_back(values), ...); };
    auto put_inputs = [&](const Inputs* inputs) {
        put(inputs ? INPUTS : 0);
        if (!inputs) return;
        numbers.resize(numbers.size() + INPUTS);
        std::memcpy(&numbers.back() + 1 - INPUTS, inputs, sizeof *inputs);
    };
    numbers.clear();
    std::vector<Network> networks = read_networks(weights, network_count);
    std::vector<Forecaster> forecasters(networks.begin(), networks.end());
    Round round{*setup, forecasters, mix(seed), noise};
    const Game& game = round.game;
    round.deal();
    put(game.turn, game.pile_size);
    if (game.pile_size) put(game.pile[0]);
    for (int seat = 0; seat < game.players; seat++) {
        put(game.seats[seat].hand.size);
        for (int card = 0; card < KINDS; card++)
            numbers.insert(numbers.end(), game.seats[seat].hand.count(card), card);
    }
    Ending ending = PLAYING;
    while (ending == PLAYING) {
        Choice choice = round.choose();
        const Finish& finish = choice.chosen;
        const Game& laid = finish.game;
        put(game.deepest_take(), laid.taken, laid.gained, laid.barred(), finish.discard);
        put(finish.value[0] * POINTS, laid.move_count);
        for (int i = 0; i < laid.move_count; i++) {
            const auto& [number, swapped, meld] = laid.moves[i];
            put(number, swapped, meld.group, meld.naturals, meld.two, meld.joker);
        }
        put_inputs(choice.before_draw ? &choice.before_draw->inputs : nullptr);
        put_inputs(round.is_medium() || finish.ending != PLAYING ? nullptr : &finish.inputs);
        put(ending = round.make(finish));
    }
    BySeat points = game.points(ending);
    for (int side = 0; side < game.sides(); side++) put(points[side]);
    put(outcome(game, 0, ending)[0] * POINTS);
    return numbers.data();
}
}
#pragma GCC visibility pop

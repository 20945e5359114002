// Plays rounds with a network and returns training examples. Built and called by train.py.
#include <memory>
#include <optional>

#include "laying.h"
#include "medium.h"
#include "network.h"

constexpr float TRACE_DECAY = 0.7f;
constexpr float CONTRASTS = 1.6f;  // for each time round the table
constexpr float HOPELESS = 6;      // points behind the best, at which a laying is given up

enum Style { LEARNER, MEDIUM, RACER, HOARDER };
struct Example {
    Inputs inputs;
    Outputs target;
};
// Two ways to finish one turn, played on with the same hidden cards. Most of their luck is shared,
// so the difference between them is far less noisy than either.
using Contrast = std::array<Example, 2>;
struct Harvest {
    std::vector<Example> examples;
    std::vector<Contrast> contrasts;
};

Outputs outcome(const Game& game, int seat, Ending ending) {
    Outputs result = {game.lead(seat, ending) / POINTS};
    if (ending != STOCK_OUT) result[ending + 2 * (game.side(seat) != game.side(game.turn))] = 1;
    return result;
}

// One way to finish a turn: the game after laying, and the discard still to make.
struct Finish {
    Game game;
    int discard = NO_CARD;
    Ending ending = PLAYING;
    Inputs inputs;
    Outputs value;
    float appeal = -1e9f;    // its value in points, with the noise that explores
    float interest = -1e9f;  // the same with more noise, to pick one for a contrast
};

// What a seat's next turn is worth at best: with the stock's card seen, if it draws, and without.
struct Sequel {
    Outputs best, expected;
    bool draws;

    static Sequel certain(const Outputs& value) { return {value, value, false}; }
};

struct Choice {
    Finish chosen;
    Outputs best = {-1e9f};  // the value of the best finish, chosen or not
    Finish rival;
    std::optional<Outputs> blind_draw;  // the value of the stock draw, if that is best

    Sequel sequel() const { return {best, blind_draw.value_or(best), blind_draw.has_value()}; }
    void consider(const Finish& finish) {
        const Finish& loser = finish.appeal > chosen.appeal ? chosen : finish;
        if (loser.interest > rival.interest) rival = loser;
        if (finish.appeal > chosen.appeal) chosen = finish;
    }
    void include(const Choice& other) {
        if (other.best[0] > best[0]) best = other.best;
        consider(other.chosen);
        consider(other.rival);
    }
};

struct Round {
    Forecaster network;
    uint64_t turn_seed;
    float noise;  // 0 plays the best move always
    Harvest& harvest;
    Game game;
    Style styles[4];
    struct Step {
        Inputs inputs;
        Outputs value;
        Sequel next;
        std::optional<std::pair<Inputs, Sequel>> rival;
    };
    std::vector<Step> steps[4];

    // Each use has dice of its own, so that a branch explores and draws as the main line does.
    enum Use { DEAL, STARTER, DRAW, CARELESS, LEAN, DISCARD, TAKE, DRAW_OR_TAKE, CONTRAST };
    Random dice(Use use, int which = 0) const { return {mix(mix(turn_seed) + (which << 4 | use))}; }

    void deal() {
        game.stock_size = 106;
        game.turn = dice(STARTER).below(game.players);
        auto next_card = [&] { return game.deal_one(dice(DEAL, game.stock_size)); };
        for (int i = 0; i < 18 * game.players; i++) game.seats[i / 18].hand.add(next_card());
        if (game.modern)
            game.seats[game.turn].hand.add(next_card());
        else
            game.pile[game.pile_size++] = next_card();
    }

    Game after_draw() const {
        Game drawn = game;
        Player& me = drawn.seats[game.turn];
        me.hand.add(drawn.deal_one(dice(DRAW)));
        me.took_last = 0;
        if (game.pile_size && game.pile[game.pile_size - 1] < TWO)
            me.passed |= 1ull << game.pile[game.pile_size - 1];
        drawn.idle = -1;
        return drawn;
    }
    Game after_take(int depth) const {
        Game taken = game;
        taken.seats[game.turn].deep_takes += depth > 1;
        while (depth--) taken.take_one();
        taken.seats[game.turn].takes++;
        taken.seats[game.turn].took_last = 1;
        return taken;
    }

    std::optional<Finish> going_out(Game laid) const {
        Hand& hand = laid.seats[laid.turn].hand;
        if (hand.size > 1) return {};
        hand = {};
        Ending ending = game.side_has_meld(game.turn) ? OUT : DAMOON;
        return Finish{laid, NO_CARD, ending, {}, outcome(laid, laid.turn, ending), 1e9f};
    }

    // `bar` is the lead to beat. A laying whose likeliest discard is far below it is given up.
    Choice best_finish(const Game& start, const Outlook& outlook, int depth, float bias, float bar,
                       int likeliest) {
        Choice choice;
        Game all = after_laying(start, true);
        if (auto out = going_out(all)) return {*out, out->value};
        std::vector<Game> layings = {start, all, after_laying(start, false)};
        const Hand& held = start.seats[game.turn].hand;
        for (int wild : {TWO, JOKER})
            if (held.count(wild) && game.players > 2)
                layings.push_back(after_laying_all_but(start, wild));
        PileOutlook pile(start, outlook);
        Style style = styles[game.turn];
        bool careless = dice(CARELESS, depth).uniform() < 0.02f * noise;
        if (style == RACER) layings = {all};
        if (style == HOARDER) layings = {start};
        for (auto laid = layings.begin(); laid != layings.end(); ++laid) {
            const Hand& hand = laid->seats[game.turn].hand;
            auto same = [&](const Game& other) { return other.seats[game.turn].hand == hand; };
            if (std::any_of(layings.begin(), laid, same)) continue;
            TableOutlook melds(*laid, outlook);
            Random leaning = dice(LEAN, laid - layings.begin());
            float lean = bias + noise * leaning.normal() * (leaning.below(12) ? 1 : 10);
            for (int card : discards(hand, melds.table, careless, likeliest)) {
                Inputs inputs = describe(*laid, outlook, pile, melds, card);
                Outputs value = start.stock_size ? network(inputs) : Outputs{};
                bool hopeless =
                    card == likeliest && (std::max(bar, choice.best[0]) - value[0]) * POINTS >
                                             HOPELESS + std::max(lean, 0.f);
                if (value[0] > choice.best[0]) choice.best = value;
                Random whim = dice(DISCARD, card);
                float appeal =
                    value[0] * POINTS + lean + noise * whim.normal() * (careless ? 15 : 0.4f);
                float interest = appeal + 3 * noise * (whim.normal() + leaning.normal() / 2);
                if (appeal > choice.chosen.appeal || interest > choice.rival.interest)
                    choice.consider({*laid, card, PLAYING, inputs, value, appeal, interest});
                if (hopeless) break;
            }
            if (!careless) likeliest = choice.chosen.discard;
        }
        return choice;
    }

    // The cards whose loss breaks no meld, `first` leading if it is one. Wilds come last of all.
    static std::vector<int> discards(const Hand& hand, const Table& table, bool any, int first) {
        int dead[KINDS], least = 99;
        for (int card = 0; card < KINDS; card++) {
            dead[card] = 999;
            if (!hand.count(card)) continue;
            Hand rest = hand;
            rest.remove(card);
            dead[card] = card < TWO ? table.deadwood(rest) : 90;
            least = std::min(least, dead[card]);
        }
        std::vector<int> cards;
        for (int card = 0; card < KINDS; card++)
            if (dead[card] <= (any ? 90 : least + 1))
                cards.insert(card == first ? cards.begin() : cards.end(), card);
        return cards;
    }

    Choice think(bool must_draw) {
        Outlook outlook(game);
        if (!must_draw) return best_finish(game, outlook, 0, 0, -1e9f, NO_CARD);
        // The draw is played out even when a take is chosen, so that its value is learnt
        // everywhere.
        Inputs inputs = describe(game, outlook, {game, outlook}, {game, outlook}, NO_CARD);
        Outputs blind = network(inputs);
        Game drawn = after_draw();
        Choice draw = best_finish(drawn, Outlook(drawn), 0, 0, -1e9f, NO_CARD), takes;
        if (styles[game.turn] == LEARNER) harvest.examples.push_back({inputs, draw.best});

        Hand hand = game.seats[game.turn].hand;
        int dead[2] = {outlook.mine.deadwood(hand), outlook.mine.deadwood(hand, 1)};
        int least = dead[0];
        for (int depth = 1; depth <= game.deepest_take(); depth++) {
            int card = game.pile[game.pile_size - depth];
            hand.add(card);
            int now[2] = {outlook.mine.deadwood(hand), outlook.mine.deadwood(hand, 1)};
            bool fits = card >= TWO || now[0] <= dead[0] || now[1] <= dead[1];
            least = std::min(least, now[0]);
            Random whim = dice(TAKE, card);
            if (depth == 1 || (fits && now[0] <= least + 6) || whim.uniform() < 0.03f * noise) {
                float bias = styles[game.turn] == HOARDER ? 1.5f * depth : 0;
                if (whim.uniform() < 0.02f * noise) bias += 15;
                takes.include(best_finish(after_take(depth), outlook, depth, bias,
                                          std::max(blind[0], takes.best[0]), draw.chosen.discard));
            }
            std::copy(now, now + 2, dead);
        }
        if (takes.chosen.ending != PLAYING) return takes;
        float appeal = blind[0] * POINTS + noise * dice(DRAW_OR_TAKE).normal() * 1.5f;
        Choice choice = appeal > takes.chosen.appeal ? draw : takes;
        choice.best = blind[0] > takes.best[0] ? draw.best : takes.best;
        if (blind[0] > takes.best[0]) choice.blind_draw = blind;
        return choice;
    }

    Finish play_medium(bool must_draw) const {
        Game laid = after_laying(game, true);
        auto size = [&](const Game& g) { return g.seats[game.turn].hand.size; };
        if (must_draw) {
            Game taken = game.deepest_take() ? after_laying(after_take(1), true) : game;
            laid = game.deepest_take() && size(taken) <= size(laid)
                       ? taken
                       : after_laying(after_draw(), true);
        }
        if (auto out = going_out(laid)) return *out;
        return {laid, least_connected(laid)};
    }

    Choice choose(bool must_draw) {
        turn_seed++;
        return styles[game.turn] == MEDIUM ? Choice{play_medium(must_draw)} : think(must_draw);
    }

    // The value to the seat to move, at its next turn, of finishing this one another way.
    Sequel value_of_branch(const Finish& rival) const {
        Round branch = *this;
        Ending ending = branch.make(rival);
        while (ending == PLAYING && branch.game.turn != game.turn)
            ending = branch.make(branch.choose(true).chosen);
        return ending == PLAYING ? branch.choose(true).sequel()
                                 : Sequel::certain(outcome(branch.game, game.turn, ending));
    }

    Ending play_turn(bool must_draw) {
        Choice choice = choose(must_draw);
        const Finish &finish = choice.chosen, &rival = choice.rival;
        if (auto& mine = steps[game.turn]; styles[game.turn] == LEARNER) {
            if (!mine.empty()) mine.back().next = choice.sequel();
            if (finish.ending != PLAYING) return make(finish);
            mine.push_back({finish.inputs, finish.value});
            if (rival.discard != NO_CARD &&
                dice(CONTRAST).uniform() * game.players < CONTRASTS * noise)
                mine.back().rival = {rival.inputs, value_of_branch(rival)};
        }
        return make(finish);
    }

    Ending make(const Finish& finish) {
        int seat = game.turn, laid = finish.game.cards_laid() - game.cards_laid();
        game = finish.game;
        if (finish.ending != PLAYING) return finish.ending;
        game.part_with(finish.discard);
        game.pile[game.pile_size++] = finish.discard;
        Player& me = game.seats[seat];
        if (finish.discard < TWO) me.thrown |= 1ull << finish.discard;
        me.turns++;
        me.waited += game.melded(seat) == 0;
        me.stalled = laid ? 0 : me.stalled + 1;
        me.laid_last = laid;
        game.idle++;
        if (!game.stock_size) return STOCK_OUT;
        game.turn = (seat + 1) % game.players;
        return PLAYING;
    }

    // Temporal-difference targets. Each looks to the best next move, so exploring costs nothing.
    void record(int seat, Ending ending) {
        Outputs surprise = {};
        if (!steps[seat].empty())
            steps[seat].back().next = Sequel::certain(outcome(game, seat, ending));
        for (auto step = steps[seat].rbegin(); step != steps[seat].rend(); ++step) {
            Outputs target;
            for (int i = 0; i < OUTPUTS; i++) {
                target[i] = step->next.best[i] + TRACE_DECAY * surprise[i];
                surprise[i] = target[i] - step->value[i];
            }
            harvest.examples.push_back({step->inputs, target});
            if (!step->rival) continue;
            const auto& [inputs, other] = *step->rival;
            // If only one line draws, the card's luck would not cancel.
            auto value = step->next.draws == other.draws ? &Sequel::best : &Sequel::expected;
            harvest.contrasts.push_back(
                {{{step->inputs, step->next.*value}, {inputs, other.*value}}});
        }
    }

    float play() {
        deal();
        Ending ending = play_turn(!game.modern);
        while (ending == PLAYING) ending = play_turn(true);
        for (int seat = 0; seat < game.players; seat++) record(seat, ending);
        return game.lead(0, ending);
    }
};

extern "C" {
// A round's setup is players, partnership, modern and four styles. `counts` gives the room for
// examples and contrasts, and gets back how many were written.
void play_rounds(const float* weights, const int (*setups)[7], int rounds, uint64_t seed,
                 float noise, Example* examples, Contrast* contrasts, int* counts, float* leads) {
    Harvest harvest;
    auto network = std::make_unique<Network>();  // aligned, unlike the caller's array
    std::copy_n(weights, WEIGHTS, reinterpret_cast<float*>(network.get()));
    for (int i = 0; i < rounds; i++) {
        Round round{Forecaster(*network),
                    mix(mix(seed) + i),
                    noise,
                    harvest,
                    {setups[i][0], setups[i][1], setups[i][2]}};
        for (int seat = 0; seat < 4; seat++) round.styles[seat] = Style(setups[i][3 + seat]);
        leads[i] = round.play();
    }
    counts[0] = std::min<int>(counts[0], harvest.examples.size());
    counts[1] = std::min<int>(counts[1], harvest.contrasts.size());
    std::copy_n(harvest.examples.begin(), counts[0], examples);
    std::copy_n(harvest.contrasts.begin(), counts[1], contrasts);
}

// The inputs for one discard in a position given as a list of numbers, for tests of the mirror.
void describe_position(const int* data, float* out) {
    auto read = [&] { return *data++; };
    Game game{read(), read(), read()};
    game.turn = read();
    game.stock_size = read();
    for (int n = read(); n--;) game.pile[game.pile_size++] = read();
    for (int n = read(); n--;)
        game.melds[game.meld_count++] = {int8_t(read()), int8_t(read()), int8_t(read()),
                                         uint16_t(read()), uint16_t(read())};
    for (int seat = 0; seat < game.players; seat++) {
        Player& p = game.seats[seat];
        for (int* count :
             {&p.turns, &p.takes, &p.took_last, &p.deep_takes, &p.waited, &p.stalled, &p.laid_last})
            *count = read();
        for (Hand* hand : {&p.hand, &p.known})
            for (int n = read(); n--;) hand->add(read());
        for (uint64_t* cards : {&p.thrown, &p.passed})
            for (int n = read(); n--;) *cards |= 1ull << read();
    }
    Outlook outlook(game);
    Inputs inputs = describe(game, outlook, {game, outlook}, {game, outlook}, read());
    std::copy(inputs.begin(), inputs.end(), out);
}
}

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "proto/journal/record.pb.h"
#include "server/rules/context/chance_source.h"

namespace vedette::host {

/// Follows a campaign's script while it lasts, and otherwise draws from its key.
class KeyedChance final : public rules::ChanceSource {
 public:
  /// All that decides the draws to come, apart from the script.
  struct State {
    journal::Draws draws;
    std::vector<wire::Fairness> secrets;
  };

  explicit KeyedChance(journal::Script script);

  int roll_die(ChanceStream stream, int faces) override;
  Card draw_card(std::span<const Card> left) override;
  std::size_t pick(ChanceStream stream, std::size_t choices) override;

  void seek(ChanceStream stream, std::uint64_t counter) override { counter_of(stream) = counter; }
  std::optional<int> take_scripted_count() override {
    return std::exchange(scripted_, std::nullopt);
  }

  /// Starts a new key. Nonces that were given for an earlier key do not carry over.
  void use_key(const std::string& key);
  /// Applies a side's nonce, or the news that a key is revealed.
  void observe(const wire::Fairness& fairness);
  /// `make_key` must bring a new key. It is called if a die is wanted once every key has been
  /// revealed, as for the last reward of a season.
  void set_key_maker(std::function<void()> make_key) { make_key_ = std::move(make_key); }

  /// True if there is a key that no player has seen.
  bool has_secret_key() const { return !secrets_.empty(); }
  /// Returns each key that has yet to be revealed, with its nonces, oldest first.
  const std::vector<wire::Fairness>& secrets() const { return secrets_; }

  const journal::Draws& draws() const { return draws_; }
  void restore(const journal::Draws& draws);
  State state() const { return {draws_, secrets_}; }
  /// The same draws come again, even if their key has been revealed since.
  void go_back_to(State earlier);

 private:
  std::uint64_t& counter_of(ChanceStream stream);
  void count_draw(bool scripted);

  journal::Script script_;
  journal::Draws draws_;
  std::vector<wire::Fairness> secrets_;
  std::string mixed_key_;
  std::optional<int> scripted_;
  std::function<void()> make_key_;
};

}  // namespace vedette::host

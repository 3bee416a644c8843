#pragma once

#include <string>

#include "proto/journal/record.pb.h"
#include "server/rules/chance.h"

namespace vedette::host {

/// Follows a campaign's script while it lasts, and otherwise draws from its key.
class KeyedChance final : public rules::Chance {
 public:
  explicit KeyedChance(journal::Script script);

  int roll_die(Stream stream, int faces) override;
  Card draw_card(std::span<const Card> left) override;
  std::size_t pick(Stream stream, std::size_t choices) override;

  /// Nonces given for an earlier key do not carry over.
  void use_key(const std::string& key);
  /// Takes in a side's nonce, or the news that the key is revealed.
  void note(const wire::Fairness& fairness);
  /// Whether there is a key that no player has seen.
  bool is_sealed() const { return sealed_; }
  /// The key and the nonces.
  const wire::Fairness& secrets() const { return secrets_; }

  const journal::Draws& draws() const { return draws_; }
  void restore(const journal::Draws& draws);

 private:
  journal::Script script_;
  journal::Draws draws_;
  wire::Fairness secrets_;
  std::string mixed_key_;
  bool sealed_ = false;
};

}  // namespace vedette::host

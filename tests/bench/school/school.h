#pragma once

#include <filesystem>

namespace vedette::school {

struct Syllabus {
  /// Of 256 campaigns each.
  int rounds;
  /// Otherwise it goes on from the hard level as it is.
  bool is_afresh;
};

/// Trains the hard level's judge by playing the built-in scenarios and made-up ones. Now and then
/// it prints its progress, and saves the weights as common/bot/network/trained.inc has them.
void train(const Syllabus& syllabus, const std::filesystem::path& file);

}  // namespace vedette::school

#include "common/bot/network/weights_file.h"

#include <cmath>
#include <iterator>
#include <sstream>
#include <utility>

#include "common/base/failure.h"
#include "common/platform/files.h"
#include "common/protocol/repeated.h"

namespace vedette::bot {
namespace {

/// The part of a network that one line of the file holds. `Weight` may be const.
template <typename Weight>
struct WeightsRow {
  std::string name;
  std::span<Weight> weights;
  bool is_feature = false;
  bool is_read = false;
};

/// Returns every row of the network, in the order in which they are written.
template <typename Weight, typename Model>
std::vector<WeightsRow<Weight>> rows_of(Model& network) {
  std::vector<WeightsRow<Weight>> rows;
  for (std::size_t input = 0; const std::string& name : input_names()) {
    rows.push_back({.name = name, .weights = network.hidden1_weights[input++], .is_feature = true});
  }
  rows.push_back({"hidden1.bias", network.hidden1_bias});
  for (std::size_t unit = 0; auto& weights : network.hidden2_weights) {
    rows.push_back({fmt::format("hidden2.{}", unit++), weights});
  }
  rows.push_back({"hidden2.bias", network.hidden2_bias});
  rows.push_back({"output", network.output_weights});
  return rows;
}

void read_row(WeightsRow<float>& row, std::span<const std::string> numbers) {
  if (std::exchange(row.is_read, true)) {
    throw Failure("The bot's weights have two lines for {}.", quote(row.name));
  }
  if (numbers.size() != row.weights.size()) {
    throw Failure("The bot's weights have the wrong shape: {} has {}, and the network needs {}.",
                  quote(row.name), count_of(std::ssize(numbers), "number"), row.weights.size());
  }
  for (std::size_t unit = 0; const std::string& number : numbers) {
    const std::optional<int> scaled = parse_integer(number);
    if (!scaled) {
      throw Failure("The bot's weights for {} include {}, which is not a whole number.",
                    quote(row.name), quote(number));
    }
    row.weights[unit++] = static_cast<float>(*scaled) / kWeightScale;
  }
}

}  // namespace

PolicyNetwork parse_weights(std::string_view text) {
  PolicyNetwork network{};
  std::vector<WeightsRow<float>> rows = rows_of<float>(network);
  for (const std::string& line : split(text, '\n')) {
    std::istringstream stream{line};
    const Strings words(std::istream_iterator<std::string>{stream}, {});
    if (words.empty() || words.front().starts_with('#')) {
      continue;
    }
    WeightsRow<float>* row = find_by(rows, &WeightsRow<float>::name, words.front());
    if (row == nullptr) {
      throw Failure(
          "The bot's weights have a line for {}, which the network does not have. If that feature "
          "has been renamed or removed, do the same to its line.",
          quote(words.front()));
    }
    read_row(*row, std::span{words}.subspan(1));
  }
  for (const WeightsRow<float>& row : rows) {
    if (!row.is_read && !row.is_feature) {
      throw Failure("The bot's weights have the wrong shape: there is no line for {}.",
                    quote(row.name));
    }
  }
  return network;
}

std::string format_weights(const PolicyNetwork& network, std::string_view command) {
  std::string text = fmt::format(
      "# The weights of the bot's hard level, in units of 1/{:.0f}. Each line is a name and its "
      "weights.\n"
      "# A feature with no line starts at zero. If you rename or remove a feature, do the same "
      "to its line.\n"
      "# Train them with: {}\n",
      kWeightScale, command);
  for (const WeightsRow<const float>& row : rows_of<const float>(network)) {
    text += row.name;
    for (const float weight : row.weights) {
      text += fmt::format(" {}", std::lround(weight * kWeightScale));
    }
    text += '\n';
  }
  return text;
}

const PolicyNetwork& trained_network(wire::Rules::Pace pace) {
  static constexpr std::array kEmbedded{
#include "common/trained_weights.inc"
  };
  static const PolicyNetwork live = parse_weights(kEmbedded.front().text);
  static const PolicyNetwork by_orders = parse_weights(kEmbedded.back().text);
  return pace == wire::Rules::ORDERS ? by_orders : live;
}

}  // namespace vedette::bot

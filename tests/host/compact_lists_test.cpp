// The lists in which a campaign keeps its history give back what was put in.
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "server/host/campaign/index_set.h"
#include "server/rules/state/event_list.h"

namespace vedette::test {
namespace {

TEST(IndexSet, GivesBackItsIndexesWhateverTheGaps) {
  for (const std::uint32_t longest_gap : {1U, 3U, 64U, 500U}) {
    std::mt19937 random{longest_gap};
    host::IndexSet set;
    std::vector<std::size_t> indexes;
    for (std::size_t index = random() % longest_gap; indexes.size() < 300;
         index += 1 + random() % longest_gap) {
      set.push_back(index);
      indexes.push_back(index);
    }
    ASSERT_EQ(set.size(), indexes.size());
    for (std::size_t position = 0; position < indexes.size(); ++position) {
      EXPECT_EQ(set.at(position), indexes[position]) << longest_gap;
    }
    EXPECT_ANY_THROW(set.at(indexes.size()));
  }
}

TEST(EventList, GivesBackEventsOfAnyLengthAndSoDoesItsCopy) {
  rules::EventList events;
  std::vector<std::string> reasons;
  const auto add = [&](std::size_t length) {
    journal::Event event;
    event.mutable_fact()->set_reason(
        reasons.emplace_back(length, static_cast<char>('a' + reasons.size() % 26)));
    events.add(event);
  };
  for (const std::uint32_t longest : {100'000U, 10U, 3000U, 300U}) {
    std::mt19937 random{longest};
    for (int count = 0; count < 200; ++count) {
      add(random() % longest);
    }
  }
  const rules::EventList copy = events;
  add(5);

  EXPECT_EQ(copy.size() + 1, events.size());
  for (std::size_t index = 0; index < copy.size(); ++index) {
    EXPECT_EQ(copy.at(index).fact().reason(), reasons[index]);
    EXPECT_EQ(events.fact_bytes(index), copy.at(index).fact().SerializeAsString());
  }
  EXPECT_EQ(events.at(copy.size()).fact().reason(), reasons.back());
}

}  // namespace
}  // namespace vedette::test
